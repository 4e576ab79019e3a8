import type { RecordProblem } from "../../core/records.ts";
import { echo } from "../../i18n/echo.ts";
import type { Words } from "../../i18n/words.ts";
import { tellRefusal } from "./sentences.ts";
import { tellSetupProblem } from "./setup-problem.ts";

/** Where a record goes wrong, and why. It needs no part of the core, so the viewer can say it too. */
export function tellRecordFault(words: Words, problem: RecordProblem): string {
  const { reason, line, turn, refusal, setup, missingMove, missingSide } = problem;
  const text = echo(problem.text);
  const sentences: string[] = [];
  if (line && text)
    sentences.push(
      turn ? words.say("open.turn", { line, turn, text }) : words.say("open.line", { line, text }),
    );
  if (reason === "missing-turns") {
    const key = missingSide ? (`open.missing-turn.${missingSide}` as const) : "open.missing-move";
    sentences.push(words.say(key, { move: missingMove ?? 1 }));
  } else if (reason !== "illegal-turn") sentences.push(words.say(`open.${reason}`));
  if (refusal) sentences.push(tellRefusal(words, refusal));
  if (setup) sentences.push(tellSetupProblem(words, setup));
  return sentences.join(" ");
}
