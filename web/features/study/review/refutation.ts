// How a mistake is punished, and what that ends in. The core finds each fact on the board.

import { standing } from "../../../core/rules.ts";
import { enemyOf } from "../../../core/sides.ts";
import { threats } from "../../../core/threats.ts";
import type { GameData, Junction, Side, Standing } from "../../../core/types.ts";
import type { Appraisal } from "../../../game/values/appraiser.ts";
import { gameAfter, gameBefore } from "../../../game/values/proofs.ts";
import { LOSSES, visibleShare } from "../../../game/values/value.ts";

/** Nobody follows a longer line. */
const MOST_TURNS = 31;
/** How much is shown of a line that ends in nothing to name. */
const PLAIN_TURNS = 3;
/** A double threat is named if its shot falls within this many turns. */
const DOUBLE_WITHIN = 7;
/** Unless a search has found a forced result, only this much of its line is played before the next search. */
const TRUSTED_TURNS = 2;

/** What befalls the side that made the mistake. */
export type Consequence =
  /** The enemy threatens to shoot on each of `junctions`, and then does on one. */
  | { readonly kind: "double"; readonly junctions: readonly Junction[] }
  | { readonly kind: "cows"; readonly lost: number; readonly shot: number }
  /** Its herd can no longer shoot enough to win. */
  | { readonly kind: "unarmed" }
  /** No cow is shot from it, and only the estimate has fallen. */
  | { readonly kind: "weaker" }
  /** The better turn's line would have won it a cow. */
  | { readonly kind: "misses" }
  | { readonly kind: "blocked" | "two-cows" | "draw" };

export interface Refutation {
  /** The enemy's answer, and the play after it. */
  readonly line: readonly string[];
  /** In the order in which they come about. */
  readonly consequences: readonly Consequence[];
}

function doubleThreatIn(games: readonly GameData[], victim: Side): Consequence[] {
  for (const [index, game] of games.entries()) {
    const later = games[index + 2];
    const last = later && standing(later).last;
    if (!last?.shot || last.side === victim) continue;
    const junctions = threats(game);
    if (junctions.length > 1 && junctions.includes(last.to)) return [{ kind: "double", junctions }];
  }
  return [];
}

/** What the side to move at `start` has lost by `end`. */
function lossesBetween(start: Standing, end: Standing): Consequence[] {
  const victim = start.toMove;
  const lostBy = (side: Side): number => end.herds[side].lost - start.herds[side].lost;
  const [lost, shot] = [lostBy(victim), lostBy(enemyOf(victim))];
  if (end.outcome?.winner === victim) return [];
  if (end.outcome?.reason === "two-cows") return [{ kind: "two-cows" }];
  const cows: Consequence[] = lost > shot ? [{ kind: "cows", lost, shot }] : [];
  if (end.outcome) return [...cows, { kind: end.outcome.winner ? "blocked" : "draw" }];
  const isUnarmed = start.herds[victim].canWinByShooting && !end.herds[victim].canWinByShooting;
  return isUnarmed ? [...cows, { kind: "unarmed" }] : cows;
}

/** What `turns`, of which the first is the mistake, bring about for the side to move in `before`. */
export function consequencesOf(before: GameData, turns: readonly string[]): Consequence[] {
  const games = turns.map((_, index) => turns.slice(0, index + 1).reduce(gameAfter, before));
  const start = standing(before);
  const end = standing(games.at(-1) ?? before);
  const losses = lossesBetween(start, end);
  const isUnharmed = !end.outcome && end.herds[start.toMove].lost === start.herds[start.toMove].lost;
  if (losses.length === 0 && isUnharmed) return [{ kind: "weaker" }];
  const costsCows = losses.some(({ kind }) => kind === "cows" || kind === "two-cows");
  // A threat that stood already is not the mistake's doing, and nor is one that comes much later.
  return [...(costsCows ? doubleThreatIn(games.slice(1, 1 + DOUBLE_WITHIN), start.toMove) : []), ...losses];
}

/** How many more cows the side to move in `before` shoots in `turns` than it loses. */
function cowsWon(before: GameData, turns: readonly string[]): number {
  const [start, end] = [standing(before), standing(turns.reduce(gameAfter, before))];
  const lostBy = (side: Side): number => end.herds[side].lost - start.herds[side].lost;
  return lostBy(enemyOf(start.toMove)) - lostBy(start.toMove);
}

type Search = (game: GameData) => Promise<Appraisal>;

/** `search` gives the turns to play from each position, and from `before` the better turn. */
export async function refute(before: GameData, mistake: string, search: Search): Promise<Refutation> {
  const refutation = await playOn(before, mistake, search);
  const [earlier, enemys] = [gameBefore(before), before.turns.at(-1)];
  if (!earlier || !enemys || refutation.consequences.some(({ kind }) => kind !== "weaker")) return refutation;
  // What the better turn would have won is what the enemy's last turn would have cost.
  const { consequences } = await playOn(earlier, enemys, search);
  // A mistake may win a cow too, only the wrong one.
  const won = cowsWon(before, [mistake, ...refutation.line]);
  const misses = consequences.some((each) => each.kind === "cows" && each.lost - each.shot > won);
  return misses ? { ...refutation, consequences: [{ kind: "misses" }] } : refutation;
}

/** Until the mistake has cost something that cannot be shot back at once, or a forced win to its end. */
async function playOn(before: GameData, mistake: string, search: Search): Promise<Refutation> {
  const start = standing(before);
  const line: string[] = [];
  let game = gameAfter(before, mistake);
  let found = await search(game);
  let planned = trustedPart(found);
  // Where the mistake only let a lead go, what befalls either side much later is not its doing.
  const most = visibleShare(found) >= LOSSES.mistake ? MOST_TURNS : PLAIN_TURNS;
  let endsBy = 2 * (found.proof?.winIn ?? Infinity);
  for (let reached = standing(game); !reached.outcome; reached = standing(game)) {
    const isQuiet = reached.toMove === start.toMove && reached.legal.every(({ shot }) => !shot);
    if (isQuiet && endsBy > most && lossesBetween(start, reached).length > 0) break;
    if (line.length >= most) return unsettled(before, mistake, line.slice(0, PLAIN_TURNS));
    if (planned.length === 0) {
      found = await search(game);
      planned = trustedPart(found);
      endsBy = line.length + 2 * (found.proof?.winIn ?? Infinity);
    }
    const turn = planned.shift() as string;
    line.push(turn);
    game = gameAfter(game, turn);
  }
  return { line, consequences: consequencesOf(before, [mistake, ...line]) };
}

/** A shot in such a line may yet be answered, so no loss is named. */
function unsettled(before: GameData, mistake: string, line: readonly string[]): Refutation {
  const consequences = consequencesOf(before, [mistake, ...line]).filter(({ kind }) => kind === "weaker");
  return { line, consequences };
}

function trustedPart({ line, proof }: Appraisal): string[] {
  return line.slice(0, proof?.winIn ? undefined : TRUSTED_TURNS);
}
