import type { GameData } from "../../../core/types.ts";
import type { Seating } from "../../../game/session-state.ts";
import type { InReview } from "../analysis/whereabouts.ts";
import type { Host } from "../host.ts";
import { ReviewBoard } from "../review/review-board.ts";
import { Line } from "./line.ts";

/** `seating` is who played it, and `key` its entry in My games. */
export function showReview(
  host: Host,
  game: GameData,
  seating: Seating | null = null,
  key: string | null = null,
): void {
  new ReviewBoard(host, new Line(game, false), seating, key).open();
}

export function resumeReview(host: Host, { game, seating, key, at }: InReview): void {
  const line = new Line(game, false);
  line.goTo(at);
  new ReviewBoard(host, line, seating, key).open();
}
