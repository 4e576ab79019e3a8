import type { GameData } from "../../../core/types.ts";
import type { SavedGame } from "../../../game/saves/saved-game.ts";
import type { Host } from "../host.ts";
import { showDraft } from "./analysis-board.ts";
import { draftFor, tabDraft } from "./draft.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** `saved` is the game's entry in My games, which has its notes. */
export function showAnalysis(host: Host, game: GameData, saved: SavedGame | null = null): void {
  showDraft(host, draftFor(host, game, saved));
}

export function resumeAnalysis(host: Host, { open }: Whereabouts): void {
  const draft = tabDraft(host);
  const board = draft && showDraft(host, draft);
  if (open === "set-up") board?.setUp(true);
}
