import type { GameData } from "../../../core/types.ts";
import type { Accuracy } from "../../../game/saves/saved-game.ts";
import { Appraiser } from "../../../game/values/appraiser.ts";
import { Line } from "../board/line.ts";
import type { Host } from "../host.ts";
import { Review } from "./review.ts";

/** The figures that the game's review shows, without showing it. Null if `signal` aborts first. */
export async function accuracyIn(host: Host, game: GameData, signal: AbortSignal): Promise<Accuracy | null> {
  const review = new Review(new Line(game, false), new Appraiser(host), signal);
  await review.run(true);
  const { dark, light } = review.accuracy;
  return dark === undefined || light === undefined ? null : { dark, light };
}
