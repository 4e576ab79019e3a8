// Part of the first load: it says whether a reload must fetch the analysis board or the review.

import { standing } from "../../../core/rules.ts";
import type { GameData } from "../../../core/types.ts";
import type { Seating } from "../../../game/session-state.ts";
import { type Format, isRecord, isWithin } from "../../../platform/storage/format.ts";
import type { Host } from "../host.ts";

export interface InReview {
  readonly open: "review";
  readonly game: GameData;
  readonly seating: Seating | null;
  /** The game's entry in My games. */
  readonly key: string | null;
  /** How many of its turns are on the board. */
  readonly at: number;
}

export type Whereabouts = { readonly open: "analysis" | "set-up" } | InReview;

export const WHEREABOUTS_FORMAT: Format<Whereabouts> = {
  version: 1,
  parse(data) {
    if (data.open === "analysis" || data.open === "set-up") return { open: data.open };
    const { open, game, seating, key, at } = data as unknown as InReview;
    standing(game);
    const intact =
      open === "review" &&
      (seating === null || isRecord(seating)) &&
      (key === null || typeof key === "string") &&
      isWithin(at, 0, game.turns.length);
    return intact ? { open, game, seating, key, at } : null;
  },
};

const nameOf = ({ saves }: Host): string => `${saves.place()}:studying`;

export function noteWhereabouts(host: Host, whereabouts: Whereabouts | null): void {
  if (whereabouts) host.saves.tab.write(nameOf(host), WHEREABOUTS_FORMAT, whereabouts);
  else host.saves.tab.remove(nameOf(host), WHEREABOUTS_FORMAT);
}

/** What this tab had open before a reload. A link that is followed afresh opens what it names. */
export function whereaboutsBeforeReload(host: Host): Whereabouts | null {
  const [visit] = performance.getEntriesByType("navigation") as PerformanceNavigationTiming[];
  const noted = host.saves.tab.read(nameOf(host), WHEREABOUTS_FORMAT);
  noteWhereabouts(host, null);
  return visit?.type === "navigate" ? null : noted;
}
