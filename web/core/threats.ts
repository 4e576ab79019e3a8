import { copyRecent } from "./checkpoints.ts";
import { enginePart } from "./parts/engine.ts";
import type { GameData, Junction } from "./types.ts";

/** The empty junctions where the side that is waiting threatens to make a row and shoot. */
export function threats(game: GameData): Junction[] {
  const copy = copyRecent(game);
  return enginePart.call((core) => core.threats(copy));
}
