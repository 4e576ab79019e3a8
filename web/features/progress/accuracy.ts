import { ruleSetOf, standing } from "../../core/rules.ts";
import type { RuleSet } from "../../core/types.ts";
import { wasPlayedOut } from "../../game/played-out.ts";
import { fieldOf, listSaves } from "../../game/saves/listing.ts";
import { accuracyOf, type SavedGame } from "../../game/saves/saved-game.ts";
import type { Host } from "./host.ts";

/** To read a save is to replay it. */
const MOST_READ = 500;
/** Measuring takes a phone some seconds a game, so a week's figure is that of a sample. */
const MEASURED_A_WEEK = 5;

/** A game that was played out, and in which one side was the player's from the first turn. */
export interface OwnGame {
  readonly saved: SavedGame;
  readonly time: number;
  readonly set: RuleSet | null;
  /** Of the player's side. Null until it has been measured. */
  accuracy: number | null;
}

/** The latest first. */
export function ownGames({ store, saves }: Pick<Host, "store" | "saves">): OwnGame[] {
  const listed = listSaves(store).filter((save) => fieldOf(save, "seating", "opponent") !== "human");
  return listed.slice(0, MOST_READ).flatMap(({ key }) => {
    const saved = saves.read(key);
    if (!saved) return [];
    const { time, game, seating, exchange, staged, fromMoves } = saved;
    // A game that comes by link or from a server has turns in it, and so counts as staged.
    const isOwn = exchange ? !exchange.watching : !staged && !fromMoves;
    if (!isOwn || !standing(game).outcome || !wasPlayedOut(game)) return [];
    return [{ saved, time, set: ruleSetOf(game.rules), accuracy: accuracyOf(saved)?.[seating.side] ?? null }];
  });
}

/** Measures the latest games of each week, one from every week in turn, so that the whole line soon shows. */
export async function measure(
  { features, saves }: Pick<Host, "features" | "saves">,
  weeks: readonly (readonly OwnGame[])[],
  signal: AbortSignal,
  measured: () => void,
): Promise<void> {
  const reviewer = features.find(({ accuracyIn }) => accuracyIn);
  for (let nth = 0; nth < MEASURED_A_WEEK; nth++)
    for (const game of weeks.map((games) => games[nth]).reverse()) {
      if (!game || game.accuracy !== null) continue;
      const found = await reviewer?.accuracyIn?.(game.saved.game, signal);
      if (!found || signal.aborted) return;
      saves.noteAccuracy(game.saved, found);
      game.accuracy = found[game.saved.seating.side];
      measured();
    }
}
