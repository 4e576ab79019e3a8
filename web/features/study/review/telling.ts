import { enemyOf, SIDES } from "../../../core/sides.ts";
import type { Side } from "../../../core/types.ts";
import { listed } from "../../../game/narration/sentences.ts";
import type { Words } from "../../../i18n/words.ts";
import { type Lead, leaderOf } from "../board/lead.ts";
import type { Line } from "../board/line.ts";
import { tellWhy } from "../hints/advice.ts";
import { BEST } from "./grading.ts";
import type { Consequence } from "./refutation.ts";
import type { KeyTurn, Review } from "./review.ts";

/** More would not be read. */
const MOST_CONSEQUENCES = 2;

/** "10. a7" for dark's turn, and "10… d7" for light's. */
export function writeTurn(line: Line, index: number, turns = line.main): string {
  return `${line.moveOf(index)}${line.sideOf(index) === "dark" ? "." : "…"} ${turns[index]}`;
}

export function tellGrade(words: Words, { side, grade, played }: KeyTurn): string {
  return words.say(`review.${grade.name}`, { side: words.say(`side.${side}`), turn: played.turn.text });
}

export function tellBetter(words: Words, { grade, better }: KeyTurn, mostReasons = Infinity): string {
  if (grade === BEST) return tellWhy(words, better).join(" ");
  const reasons = tellWhy(words, better).slice(0, mostReasons);
  return [words.say("review.better", { turn: better.turn.text }), ...reasons].join(" ");
}

export function tellProof(words: Words, { proved, side }: KeyTurn): string[] {
  if (proved === "loss") return [words.say(`review.proved.wins.${enemyOf(side)}`)];
  return proved ? [words.say(`review.proved.draws.${side}`)] : [];
}

/** `side` is the one that it befalls. */
export function tellConsequence(words: Words, side: Side, consequence: Consequence): string {
  switch (consequence.kind) {
    case "double":
      return words.say(`why.double.${enemyOf(side)}`, listed(consequence.junctions));
    case "cows":
      return consequence.shot > 0
        ? words.say(`why.trade.${side}`, { more: consequence.lost, fewer: consequence.shot })
        : words.say(`why.cows.${side}`, { count: consequence.lost });
    case "draw":
    case "misses":
      return words.say(`why.${consequence.kind}`);
    default:
      return words.say(`why.${consequence.kind}.${side}`);
  }
}

/** What a mistake leads to, and what is proved of it. */
export function tellCost(words: Words, turn: KeyTurn, most = MOST_CONSEQUENCES): string[] {
  const all = turn.refutation?.consequences ?? [];
  const consequences = all.filter(({ kind }) => kind !== "weaker" || !turn.proved).slice(-most);
  return [...consequences.map((each) => tellConsequence(words, turn.side, each)), ...tellProof(words, turn)];
}

export function tellAnswer(words: Words, { side, played, refutation }: KeyTurn): string[] {
  const answer = refutation?.line[0];
  return answer ? [words.say(`review.answer.${enemyOf(side)}`, { turn: played.turn.text, answer })] : [];
}

/** All that the review has to say of a key turn. */
export function tellKeyTurn(words: Words, turn: KeyTurn): string {
  return [
    tellGrade(words, turn),
    ...tellCost(words, turn),
    tellBetter(words, turn),
    ...tellAnswer(words, turn),
  ].join(" ");
}

export function writePercent(percent: number | null | undefined): string {
  return typeof percent === "number" ? `${percent}%` : "–";
}

export function tellAccuracy(words: Words, { accuracy }: Review): string {
  const sides = SIDES.map((side) => `${words.say(`side.${side}`)} ${writePercent(accuracy[side])}`);
  return `${words.say("review.accuracy")}: ${sides.join(", ")}.`;
}

/** Rising numbers, with each run of them shortened: "3–5, 9". */
function writeRuns(numbers: readonly number[]): string {
  const starts = numbers.filter((number) => !numbers.includes(number - 1));
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return starts.map((start, run) => (start === ends[run] ? start : `${start}–${ends[run]}`)).join(", ");
}

/** The graph in words: who stood better at the end of each move. */
export function tellGraph(words: Words, line: Line, leads: readonly (Lead | undefined)[]): string {
  const leaders = new Map(leads.slice(1).map((lead, index) => [line.moveOf(index), lead && leaderOf(lead)]));
  const sentences = SIDES.flatMap((side) => {
    const moves = [...leaders.keys()].filter((move) => leaders.get(move) === side);
    return moves.length > 0 ? [words.say(`review.led.${side}`, { moves: writeRuns(moves) })] : [];
  });
  return sentences.join(" ") || words.say("study.level");
}
