// Every sentence about what a mistake leads to, checked against the turns themselves.

import { beforeAll, expect, test } from "vitest";
import { history, standing } from "../../web/core/rules.ts";
import { consequencesOf } from "../../web/features/study/review/refutation.ts";
import { tellConsequence } from "../../web/features/study/review/telling.ts";
import { gameAfter } from "../../web/game/values/proofs.ts";
import { gameOf, startTestCore, vectors } from "../support/core.ts";
import { wordsIn } from "../support/words.ts";

const words = await wordsIn("en");

beforeAll(startTestCore);

const other = (side) => (side === "dark" ? "light" : "dark");

/** Whether the waiting side can shoot on `at` after some turn. */
function isThreat(game, at) {
  const shoots = ({ to, shot }) => to === at && shot;
  return standing(game).legal.some(({ text }) => standing(gameAfter(game, text)).legal.some(shoots));
}

/** What each sentence says, given the games after each turn of the line and the turns themselves. */
const CLAIMS = {
  double: [
    /^It lets (\w+) threaten more than one row at once: (.+)\.$/,
    ({ games, turns, victim }, side, list) => {
      const junctions = list.split(", ");
      const isDouble = (turn, index) =>
        turn.side === side &&
        turns[index + 2]?.shot &&
        junctions.includes(turns[index + 2].to) &&
        junctions.every((at) => isThreat(games[index], at));
      return side !== victim && junctions.length > 1 && turns.some(isDouble);
    },
  ],
  cows: [
    /^It costs (\w+) (\d+) cows?\.$/,
    ({ shotBy, victim }, side, count) =>
      side === victim && shotBy(other(side)) === +count && shotBy(side) === 0,
  ],
  trade: [
    /^It costs (\w+) more cows than (\w+): (\d+) to (\d+)\.$/,
    ({ shotBy, victim }, side, enemy, more, fewer) =>
      side === victim && shotBy(enemy) === +more && shotBy(side) === +fewer && +more > +fewer,
  ],
  unarmed: [
    /^It leaves (\w+) too few fresh cows to win by shooting\.$/,
    ({ end, victim }, side) => {
      const herdOf = (owner) => end.cows.filter((cow) => cow.side === owner);
      const fresh = herdOf(side).filter(({ spent }) => !spent).length + end.herds[side].inHand;
      return side === victim && herdOf(other(side)).length + end.herds[other(side)].inHand - fresh > 2;
    },
  ],
  blocked: [
    /^It ends in a blockade: (\w+) cannot move\.$/,
    ({ end, victim }, side) => side === victim && end.toMove === side && end.outcome.reason === "blocked",
  ],
  two: [
    /^It ends with (\w+) down to two cows\.$/,
    ({ end, victim }, side) => side === victim && end.herds[side].onBoard + end.herds[side].inHand === 2,
  ],
  weaker: [
    /^It costs no cow at once, but (\w+) stands less well\.$/,
    ({ shotBy, end, victim }, side) => side === victim && shotBy(other(side)) === 0 && !end.outcome,
  ],
  draw: [/^It ends in a draw\.$/, ({ end }) => end.outcome.winner === null],
};

test("each thing that a line is said to end in is so", () => {
  const counts = Object.fromEntries(Object.keys(CLAIMS).map((name) => [name, 0]));
  for (const { rules, moves } of vectors("games")) {
    const whole = gameOf(rules, moves);
    const played = history(whole);
    const { length } = played;
    const stretches = [
      [5, 12],
      [10, 17],
      [15, 24],
      [20, 45],
      [length - 3, length],
      [length - 4, length],
    ];
    for (const [from, to] of stretches.filter(([from, to]) => from >= 0 && to <= length)) {
      const at = (count) => ({ ...whole, turns: whole.turns.slice(0, count) });
      const turns = played.slice(from, to);
      const line = {
        turns,
        games: turns.map((_, index) => at(from + index + 1)),
        victim: turns[0].side,
        end: standing(at(to)),
        shotBy: (side) => turns.filter((turn) => turn.side === side && turn.shot).length,
      };
      for (const consequence of consequencesOf(at(from), whole.turns.slice(from, to))) {
        const sentence = tellConsequence(words, line.victim, consequence);
        const [name, [pattern, holds]] = Object.entries(CLAIMS).find(([, [pattern]]) =>
          pattern.test(sentence),
        );
        expect(holds(line, ...pattern.exec(sentence).slice(1)), `${sentence} ${from} ${to} ${moves}`).toBe(
          true,
        );
        counts[name]++;
      }
    }
  }
  expect(Object.entries(counts).filter(([, count]) => count < 2)).toEqual([]);
}, 60_000);
