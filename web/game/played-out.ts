import type { GameData } from "../core/types.ts";

/** The turns that it takes to place every cow. */
const PLACING_TURNS = 24;

/** Whether a game that has ended was really played, and not given up before the cows were placed. */
export const wasPlayedOut = ({ concession, turns }: GameData): boolean =>
  !concession || turns.length >= PLACING_TURNS;
