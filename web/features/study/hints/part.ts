// All that is loaded for advice in the player's own game.

export { lessonFrom } from "../review/lesson.ts";
export { giveHint } from "./hint.ts";
export { markedThreats, newThreatNotes, withThreatNotes } from "./threats.ts";
