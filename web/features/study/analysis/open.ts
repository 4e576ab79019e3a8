import { standing } from "../../../core/rules.ts";
import type { GameData } from "../../../core/types.ts";
import { writeRecord } from "../../../core/write-record.ts";
import { tellEndReason, tellResult } from "../../../game/narration/sentences.ts";
import type { SavedGame } from "../../../game/saves/saved-game.ts";
import type { SharedGame } from "../../../game/shared-game.ts";
import type { Host } from "../host.ts";
import { showDraft } from "./analysis-board.ts";
import { draftFor, draftOf, tabDraft } from "./draft.ts";
import type { Whereabouts } from "./whereabouts.ts";

/** `saved` is the game's entry in My games, which has its notes. */
export function showAnalysis(host: Host, game: GameData, saved: SavedGame | null = null): void {
  showDraft(host, draftFor(host, game, saved));
}

export function showShared(host: Host, { game, at, names }: SharedGame): void {
  const tags = Object.entries({ Dark: names.dark, Light: names.light }).filter(([, name]) => name);
  const draft = draftOf(game, { notes: writeRecord(game, Object.fromEntries(tags)) });
  host.dialogs.close();
  showDraft(host, { ...draft, shown: game.turns.slice(0, at) });
  // The analysis board leaves a concession out, so that play can go on.
  const outcome = game.concession && at === game.turns.length && standing(game).outcome;
  if (outcome)
    host.notices.add("analysis", (words) => `${tellResult(words, outcome)} ${tellEndReason(words, outcome)}`);
}

export function resumeAnalysis(host: Host, { open }: Whereabouts): void {
  const draft = tabDraft(host);
  const board = draft && showDraft(host, draft);
  if (open === "set-up") board?.setUp(true);
}
