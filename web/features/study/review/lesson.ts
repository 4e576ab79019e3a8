import type { GameData, Side } from "../../../core/types.ts";
import { Appraiser } from "../../../game/values/appraiser.ts";
import { Line } from "../board/line.ts";
import type { Host } from "../host.ts";
import { Review } from "./review.ts";
import { tellBetter } from "./telling.ts";

/** One thing to learn: what `side` should have played at the turn that its review opens on. */
export async function lessonFrom(
  host: Pick<Host, "engine" | "tables" | "words" | "signal">,
  game: GameData,
  side: Side,
): Promise<string | null> {
  const line = new Line(game, false);
  const review = new Review(line, new Appraiser(host), host.signal);
  await review.run(true);
  const worst = review.decider(side);
  if (worst?.side !== side) return null;
  return `${host.words.say("study.move", { number: line.moveOf(worst.index) })} ${tellBetter(host.words, worst)}`;
}
