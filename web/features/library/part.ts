// All that is loaded the first time a game is listed, shared or opened, or has notes or a clock.

import handOver from "../../ui/hand-over.css";
import myGames from "./my-games.css";

export { ownRecord } from "./export.ts";
export { openGiven, openList, openPasteBox } from "./open.ts";
export { SeatNames } from "./seat-names.ts";
export { openShare } from "./share.ts";

export const STYLES = [handOver, myGames];
