// Where an analysis is kept between visits, and how it goes to and from My games.

import { type Edit, editTree, type GameTree, treeOf } from "../../../core/tree.ts";
import type { GameData } from "../../../core/types.ts";
import { type SavedGame, unlisted } from "../../../game/saves/saved-game.ts";
import { newKey } from "../../../game/saves/saves.ts";
import { hasBegun, USUAL_TERMS } from "../../../game/session-state.ts";
import type { Format } from "../../../platform/storage/format.ts";
import { hashOf } from "../../../platform/storage/hash.ts";
import type { Host } from "../host.ts";

export type Keeper = Pick<Host, "store" | "saves" | "session">;

export interface Draft {
  /** Tells this analysis from another, however both are edited. */
  readonly id: string;
  /** The tree, as text. */
  readonly record: string;
  /** The turns on the board. */
  readonly shown: readonly string[];
  /** The entry in My games that it came from or went to, or empty. */
  readonly key: string;
  /** When the analysis board itself wrote that entry, or null if it is a game that was played. */
  readonly written: number | null;
  /** Stands for the notes that the entry had, so that later ones are not written over. */
  readonly basis: number;
  /** It holds work that My games does not. */
  readonly unsaved: boolean;
}

export const DRAFT_FORMAT: Format<Draft> = {
  version: 1,
  parse({ id, record, shown, key, written, basis, unsaved }) {
    const intact =
      typeof id === "string" &&
      typeof record === "string" &&
      Array.isArray(shown) &&
      shown.every((turn) => typeof turn === "string") &&
      typeof key === "string" &&
      (written === null || typeof written === "number") &&
      typeof basis === "number" &&
      typeof unsaved === "boolean";
    return intact ? { id, record, shown, key, written, basis, unsaved } : null;
  },
};

const NAME = "analysis";
const tabName = ({ saves }: Keeper): string => `${saves.place()}:${NAME}`;

function isSameGame(one: GameData, other: GameData): boolean {
  return treeOf(one).text === treeOf(other).text;
}

/** Null if the record is damaged. */
export function treeIn({ record }: Pick<Draft, "record">): GameTree | null {
  try {
    return treeOf(record);
  } catch {
    return null;
  }
}

/** The same for notes that differ only in their names, clocks and bare turns. */
function basisOf(notes: string | null): number {
  const nodes = (notes && treeIn({ record: notes })?.nodes) || [];
  const noted = nodes.filter(({ isMain, comment, marks }) => !isMain || comment || marks.length > 0);
  return hashOf(JSON.stringify(noted.map(({ ply, turn, comment, marks }) => [ply, turn, comment, marks])));
}

/** The tree with `game` as its main line, and every line that it had. */
function following(tree: GameTree, game: GameData): GameTree | null {
  const kept: Edit[] = tree.game.turns.length > 0 ? [{ kind: "side-line", line: tree.game.turns }] : [];
  const result = editTree(tree, { kind: "game", game }, ...kept);
  return result.ok ? result.value : null;
}

/** A new analysis of a game, with the notes that it has. */
export function draftOf(game: GameData, { key = "", notes = null }: Partial<SavedGame> = {}): Draft {
  const noted = notes === null ? null : editTree(notes, { kind: "game", game });
  const record = (noted?.ok ? noted.value : treeOf(game)).text;
  return {
    id: newKey(),
    record,
    shown: game.turns,
    key,
    written: null,
    basis: basisOf(notes),
    unsaved: false,
  };
}

/** The analysis that was worked on last. */
export function lastDraft({ store }: Keeper): Draft | null {
  const draft = store.read(NAME, DRAFT_FORMAT);
  return draft && treeIn(draft) && draft;
}

/** What this tab had on its board, whatever another has done since. */
export function tabDraft(keeper: Keeper): Draft | null {
  const draft = keeper.saves.tab.read(tabName(keeper), DRAFT_FORMAT);
  return draft && treeIn(draft) && draft;
}

/** Goes on with the work on this game, or on any if the game is an empty board; or else begins afresh. */
export function draftFor(keeper: Keeper, game: GameData, saved: SavedGame | null): Draft {
  const last = lastDraft(keeper);
  if (last?.unsaved && !saved?.key && !hasBegun(game)) return last;
  if (!last || !saved?.key || last.key !== saved.key) return draftOf(game, saved ?? {});
  if (!last.unsaved) return { ...draftOf(game, saved), written: last.written };
  const tree = treeOf(last.record);
  if (last.written === saved.time || isSameGame(tree.game, game)) return last;
  const merged = following(tree, game);
  return merged ? { ...last, record: merged.text, shown: game.turns } : draftOf(game, saved);
}

/**
 * Keeps the analysis for a reload and, if it has unsaved work, for the next visit. An earlier one that
 * would be lost by that goes to My games; the result says whether one did.
 */
export function keepDraft(keeper: Keeper, draft: Draft): boolean {
  const { store, saves } = keeper;
  saves.tab.write(tabName(keeper), DRAFT_FORMAT, draft);
  const last = store.read(NAME, DRAFT_FORMAT);
  const isAnother = last?.id !== draft.id;
  if (isAnother && !draft.unsaved) return false;
  const displaced = isAnother && last?.unsaved && treeIn(last) ? saveDraft(keeper, last) : null;
  store.keep(NAME, DRAFT_FORMAT, draft);
  return displaced !== null;
}

/** Adds the notes to the game that they are about. A game that was played keeps its turns: other turns make a new entry. */
export function saveDraft({ store, saves, session }: Keeper, draft: Draft): Draft {
  const tree = treeOf(draft.record);
  const stored = draft.key ? saves.read(draft.key) : null;
  // The names may have been edited in My games meanwhile.
  const tags = (stored?.notes && treeIn({ record: stored.notes })?.tags) || [];
  const named = editTree(tree, ...tags.map(([name, value]): Edit => ({ kind: "tag", name, value })));
  const record = named.ok ? named.value.text : tree.text;
  const isUntouched = stored && basisOf(stored.notes) === draft.basis;
  const done = { ...draft, basis: basisOf(record), unsaved: false };
  if (isUntouched && isSameGame(stored.game, tree.game)) {
    saves.annotate(stored.key, record);
    return done;
  }
  const isOwn = isUntouched && stored.time === draft.written && draft.key !== saves.current?.key;
  const { level, side } = session.seating;
  const seating = { ...USUAL_TERMS, opponent: "human", level, side };
  const state = {
    game: tree.game,
    seating,
    shown: null,
    pending: null,
    clock: null,
    exchange: null,
    staged: true,
  };
  const saved = { ...unlisted(state, record), key: isOwn ? draft.key : newKey() };
  store.keep(saved.key, saves.format, saved);
  return { ...done, key: saved.key, written: saved.time };
}
