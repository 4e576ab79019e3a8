import { packRecent } from "./checkpoints.ts";
import { withEngine } from "./instance.ts";
import type { GameData, Junction } from "./types.ts";

/** The empty junctions where the side that is waiting threatens to make a row and shoot. */
export function threats(game: GameData): Junction[] {
  const packed = packRecent(game);
  return withEngine((core) => core.threats(packed));
}
