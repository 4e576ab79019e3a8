import type { RecordProblem } from "../../core/records.ts";
import type { Words } from "../../i18n/words.ts";
import { tellRecordFault } from "./record-fault.ts";
import { nameOfRules } from "./rules.ts";

/** The fault, and the rules under which it is one. */
export function tellRecordProblem(words: Words, problem: RecordProblem): string {
  const { refusal, rules } = problem;
  const fault = tellRecordFault(words, problem);
  if (!refusal || !rules || refusal.reason === "unreadable") return fault;
  return `${fault} ${words.say("open.tried", { rules: nameOfRules(words, rules) })}`;
}
