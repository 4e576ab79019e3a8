import type { SetupProblem } from "../../core/setup.ts";
import type { Words } from "../../i18n/words.ts";

const EXAMPLE = "dark:a1,d2 light:b4,g7 hands:10,10 turn:dark";

export function tellSetupProblem(words: Words, { reason, at, side }: SetupProblem): string {
  if (reason === "no-such-junction") return words.say("refusal.no-such-junction");
  if (reason === "ban" || reason === "draw-count") return words.say("setup.history");
  if (reason === "unreadable" || reason === "spent-without-cow")
    return words.say("setup.unreadable", { example: EXAMPLE });
  return words.say(`setup.${reason}`, { at: at ?? "", side: side ? words.say(`side.${side}`) : "" });
}
