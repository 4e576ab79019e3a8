// Plays the levels against each other, rewrites their ratings, and prints the table for docs/figures.md.

import { writeFileSync } from "node:fs";
import { RULE_SETS } from "../web/core/rules.ts";
import { fitRatings } from "./rating/fit.ts";
import { playMatches, readMatches } from "./rating/matches.ts";

const RATINGS = "web/game/rating/levels.json";
const PLAYERS = 2000;

export default async function rateLevels(options: readonly string[]): Promise<void> {
  const matches = playMatches(RULE_SETS, options.includes("--resume") ? readMatches() : []);
  const rated = RULE_SETS.map((set) => ({
    set,
    ratings: fitRatings(matches.filter(({ rules }) => rules === set)),
  }));
  const lines = rated.map(({ set, ratings }) => `  "${set}": [${ratings.join(", ")}]`);
  writeFileSync(RATINGS, `{\n${lines.join(",\n")}\n}\n`);

  // Only now, because the game's code reads the ratings as it loads.
  const { SIMULATED_LEVELS, sharePlaced } = await import("./rating/simulate.ts");
  for (const { set, ratings } of rated) {
    const shares = SIMULATED_LEVELS.map((level) => sharePlaced(matches, set, level, PLAYERS));
    const placed = shares.map((share) => `${(100 * share).toFixed(1)}%`).join(", ");
    console.log(`| \`${set}\` | ${ratings.join(" | ")} | ${placed} |`);
  }
}
