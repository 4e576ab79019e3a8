import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { TOP_LEVEL } from "../../web/core/levels.ts";
import type { RuleSet } from "../../web/core/types.ts";

/** The results of `level` against an equal or lower one. */
export interface Match {
  readonly rules: RuleSet;
  readonly level: number;
  readonly other: number;
  readonly games: number;
  readonly won: number;
  readonly drawn: number;
}

const FILE = "scripts/rating/matches.jsonl";
/** In place of the top level's second, so that every machine gets the same games. */
const TOP_NODES = 100_000;

/** The games that a level plays against itself, and then against each of the next ones down. Strong play is slow. */
function gamesOf(level: number): readonly number[] {
  if (level === TOP_LEVEL) return [0, 24, 24];
  if (level === 9) return [0, 80, 80];
  return level === 8 ? [100, 100, 100, 100] : [200, 200, 200, 200];
}

export function readMatches(): Match[] {
  const lines = readFileSync(FILE, "utf8").split("\n");
  return lines.filter(Boolean).map((line) => JSON.parse(line));
}

function play(rules: RuleSet, level: number, other: number, games: number): Match {
  const example = "run --quiet --release -p morabaraba-engine --example pairing --".split(" ");
  const terms = [rules, level, other, games, TOP_NODES].map(String);
  const printed = execFileSync("cargo", [...example, ...terms], { encoding: "utf8" });
  const [won = 0, drawn = 0] = printed.split(" ").map(Number);
  return { rules, level, other, games, won, drawn };
}

/** Plays the matches that are not among `played`, and writes the file after each. */
export function playMatches(sets: readonly RuleSet[], played: readonly Match[]): Match[] {
  const matches = [...played];
  for (let level = 1; level <= TOP_LEVEL; level++)
    for (const rules of sets)
      for (const [gap, games] of gamesOf(level).entries()) {
        const other = level - gap;
        const isPlayed = played.some(
          (one) => one.rules === rules && one.level === level && one.other === other,
        );
        if (other < 1 || games === 0 || isPlayed) continue;
        console.log(`${rules}: level ${level} against level ${other}`);
        matches.push(play(rules, level, other, games));
        writeFileSync(FILE, matches.map((match) => `${JSON.stringify(match)}\n`).join(""));
      }
  return matches;
}
