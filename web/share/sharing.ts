// All that is loaded the first time a game is listed, sent, exported or opened.

export { openMyGames } from "../saves/my-games.ts";
export { openExport } from "./export.ts";
export { openAddress, openGiven, openPasteBox } from "./open.ts";
export { openSend } from "./send.ts";
export { openWorksheet } from "./worksheet.ts";
