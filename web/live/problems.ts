import type { Words } from "../i18n/words.ts";
import type { Problem } from "./connection.ts";

export function tellProblem(words: Words, problem: Problem): string {
  switch (problem) {
    case "unreachable":
    case "too-fast":
      return words.say("live.problem.unreachable");
    case "no-such-code":
    case "too-many-wrong-codes":
    case "storage":
    case "blocked":
    case "origin":
    case "replaced":
    case "removed":
    case "hall-closed":
      return words.say(`live.problem.${problem}`);
    case "not-seated":
      return words.say("live.problem.gone");
    case "too-many-games":
    case "too-many-watchers":
    case "hall-full":
    case "too-long":
      return words.say("live.problem.full");
    default:
      return words.say("live.problem.version");
  }
}
