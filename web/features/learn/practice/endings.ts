// Fresh endings to practise, drawn at random until one has exact values and takes some finding.

import { layoutOf } from "../../../core/layout.ts";
import { resolveRules, standing } from "../../../core/rules.ts";
import { readPosition } from "../../../core/setup.ts";
import type { GameData, RuleSet, Rules } from "../../../core/types.ts";
import { Appraiser } from "../../../game/values/appraiser.ts";
import type { Sources } from "../../../game/values/exact.ts";
import type { TurnValue } from "../../../game/values/value.ts";

export const DRILLS = ["win", "draw"] as const;
export type Drill = (typeof DRILLS)[number];

type Herds = readonly [own: number, enemy: number];

/** The sizes of ending that have exact values: by the engine's tables if cows fly, and else near the draw. */
const HERDS: Readonly<Record<"flying" | "sliding", Record<Drill, readonly Herds[]>>> = {
  flying: {
    win: [
      [3, 3],
      [3, 4],
      [4, 3],
    ],
    draw: [
      [3, 3],
      [3, 4],
      [4, 3],
    ],
  },
  sliding: {
    win: [
      [3, 3],
      [4, 3],
      [5, 3],
    ],
    draw: [
      [3, 3],
      [3, 4],
      [3, 5],
    ],
  },
};
/** With a server's tables, half of the endings have level herds of any size, give or take a cow. */
const LARGE_HERDS = [4, 5, 6, 7, 8, 9, 10, 11];
/** So many of the fifty moves have gone in a large drawn ending, which leaves ten to hold out. */
const QUIET_TURNS = 80;
/** The learner's turns to a win. */
const WIN_IN = { least: 3, most: 7 };
/** Half of the ten-move count has gone, unless the tables can see a win from its start. */
const COUNTED_TURNS = 10;
/** At most this share of the turns may keep the result. */
const MOST_RIGHT = 0.4;
/** After this many positions of one size, another size is drawn. */
const TRIES_A_SIZE = 60;
const MOST_SIZES = 50;

function pick<Item>(items: readonly Item[], random: () => number): Item {
  return items[Math.floor(random() * items.length)] as Item;
}

function randomEnding(
  rules: Rules,
  [own, enemy]: Herds,
  count: string,
  random: () => number,
): GameData | null {
  const free = [...layoutOf(rules.board).junctions];
  const take = (count: number): string[] =>
    Array.from({ length: count }, () => free.splice(Math.floor(random() * free.length), 1)).flat();
  const [side, other] = random() < 0.5 ? ["dark", "light"] : ["light", "dark"];
  const read = readPosition(rules, `${side}:${take(own)} ${other}:${take(enemy)} turn:${side} ${count}`);
  return read.ok && standing(read.value).legal.every(({ shot }) => !shot) ? read.value : null;
}

function isWorthDrilling(turns: readonly TurnValue[], drill: Drill): boolean {
  const best = turns[0]?.proof;
  const winIn = best?.winIn ?? WIN_IN.least;
  const right = turns.filter(({ proof }) => proof?.result === drill);
  const takesFinding =
    right.length <= MOST_RIGHT * turns.length && winIn >= WIN_IN.least && winIn <= WIN_IN.most;
  return best?.result === drill && takesFinding;
}

/** A position that the side to move wins or draws. Null if it is cancelled, or none can be found. */
export async function freshEnding(
  set: RuleSet,
  drill: Drill,
  sources: Sources,
  signal: AbortSignal,
  random = Math.random,
): Promise<GameData | null> {
  const rules = resolveRules(set);
  const counted = rules.flying && drill === "win" ? 0 : COUNTED_TURNS;
  const hasTables = await sources.tables.hold(rules);
  // An appraiser of its own, so that the endings which are passed over crowd out no proof.
  const appraiser = new Appraiser(sources);
  for (let sizes = 0; sizes < MOST_SIZES; sizes++) {
    const large = hasTables && random() < 0.5 ? pick(LARGE_HERDS, random) : null;
    const [herds, count]: [Herds, string] = large
      ? [
          [large, Math.max(4, large + pick([-1, 0, 1], random))],
          `quiet:${drill === "draw" ? QUIET_TURNS : 0}`,
        ]
      : [pick(HERDS[rules.flying ? "flying" : "sliding"][drill], random), `ten:${counted}`];
    for (let tries = 0; tries < TRIES_A_SIZE && !signal.aborted; tries++) {
      const game = randomEnding(rules, herds, count, random);
      const turns = game && (await appraiser.exact(game, signal));
      if (game && large && !turns) break;
      if (turns && isWorthDrilling(turns, drill)) return game;
    }
  }
  return null;
}
