// Where analyses are kept between visits, and how they go to and from My games.

import { type Edit, editTree, type GameTree, treeOf } from "../../../core/tree.ts";
import type { GameData } from "../../../core/types.ts";
import { joinNotes } from "../../../game/saves/notes.ts";
import { newKey, type SavedGame, unlisted } from "../../../game/saves/saved-game.ts";
import { freshState, hasBegun, USUAL_TERMS } from "../../../game/session-state.ts";
import type { Values } from "../../../platform/storage/device-store.ts";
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
  /** Stands for the turns that the entry had. Until it has others, the main line is the player's to choose. */
  readonly followed: number;
  /** It holds work that My games does not. */
  readonly unsaved: boolean;
}

function parseDraft(data: Readonly<Record<string, unknown>>): Draft | null {
  const { id, record, shown, key, written, basis, followed = 0, unsaved } = data;
  const intact =
    typeof id === "string" &&
    typeof record === "string" &&
    treeIn(record) !== null &&
    Array.isArray(shown) &&
    shown.every((turn) => typeof turn === "string") &&
    typeof key === "string" &&
    (written === null || typeof written === "number") &&
    typeof basis === "number" &&
    typeof followed === "number" &&
    typeof unsaved === "boolean";
  return intact ? { id, record, shown, key, written, basis, followed, unsaved } : null;
}

/** What one tab has on its board. */
export const DRAFT_FORMAT: Format<Draft> = { version: 2, parse: parseDraft };

/** The analyses that were worked on lately, the latest first. Version 1 held one. */
export const DRAFTS_FORMAT: Format<{ readonly drafts: readonly Draft[] }> = {
  version: 2,
  parse(data, version) {
    const drafts = (version === 1 ? [data] : (data.drafts as Record<string, unknown>[])).map(parseDraft);
    return drafts.every((draft) => draft !== null) ? { drafts } : null;
  },
  merge({ drafts: ours }, { drafts: theirs }) {
    const both = ours.map((draft) => joined(draft, theirs.find(({ id }) => id === draft.id) ?? draft));
    return { drafts: [...both, ...theirs.filter(({ id }) => ours.every((draft) => draft.id !== id))] };
  },
};

const NAME = "analysis";
/** So many stay after they have gone to My games, for other tabs that still show them. */
const MOST_SAVED = 4;

const tabName = ({ saves }: Keeper): string => `${saves.place()}:${NAME}`;
const draftsIn = (values: Pick<Values, "read">): readonly Draft[] =>
  values.read(NAME, DRAFTS_FORMAT)?.drafts ?? [];
const hashOfGame = (game: GameData): number => hashOf(treeOf(game).text);

/** Null if the record is damaged. */
function treeIn(record: string): GameTree | null {
  const tree = editTree(record);
  return tree.ok ? tree.value : null;
}

function joined(ours: Draft, theirs: Draft): Draft {
  const record = joinNotes(ours.record, theirs.record) ?? ours.record;
  return { ...ours, record, unsaved: ours.unsaved || record !== ours.record };
}

/** The same for notes that differ only in their names, clocks and bare turns. */
function basisOf(notes: string | null): number {
  const nodes = (notes && treeIn(notes)?.nodes) || [];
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
  const about = { key, written: null, basis: basisOf(notes), followed: hashOfGame(game) };
  return { ...about, id: newKey(), record, shown: game.turns, unsaved: false };
}

/** The latest analysis that holds work which My games does not. */
export function unsavedDraft({ store }: Keeper): Draft | null {
  return draftsIn(store).find(({ unsaved }) => unsaved) ?? null;
}

/** An analysis with all that any tab has done to it, at the turn that this tab shows. */
export function latest({ store }: Keeper, draft: Draft): Draft {
  return { ...(draftsIn(store).find(({ id }) => id === draft.id) ?? draft), shown: draft.shown };
}

/** Notes what this tab has on its board, for a reload. It changes nothing that is stored. */
export function noteDraft(keeper: Keeper, draft: Draft): void {
  keeper.saves.tab.write(tabName(keeper), DRAFT_FORMAT, draft);
}

export function tabDraft(keeper: Keeper): Draft | null {
  const draft = keeper.saves.tab.read(tabName(keeper), DRAFT_FORMAT);
  return draft && latest(keeper, draft);
}

/** Goes on with the work on this game, or on any if the game is an empty board; or else begins afresh. */
export function draftFor(keeper: Keeper, game: GameData, saved: SavedGame | null): Draft {
  if (!saved?.key) return (!hasBegun(game) && unsavedDraft(keeper)) || draftOf(game, saved ?? {});
  const last = draftsIn(keeper.store).find(({ key }) => key === saved.key);
  if (!last?.unsaved) return { ...draftOf(game, saved), written: last?.written ?? null };
  const followed = hashOfGame(game);
  if (last.written === saved.time || last.followed === followed) return last;
  const merged = following(treeOf(last.record), game);
  if (!merged) return draftOf(game, saved);
  const draft = { ...last, record: merged.text, shown: game.turns, followed };
  changeDraft(keeper, last, draft);
  return draft;
}

/**
 * Gives the way to put an analysis into My games within a transaction. Its notes go to the game that they are about.
 * A game that was played keeps its turns: other turns make a new entry.
 */
function saverFor({ saves, session }: Keeper): (values: Values, draft: Draft) => Draft {
  const [spareKey, time, onBoard] = [newKey(), Date.now(), saves.current?.key];
  const seating = { ...session.seating, ...USUAL_TERMS, opponent: "human" };
  return (values, draft) => {
    const tree = treeOf(draft.record);
    const stored = draft.key ? values.read(draft.key, saves.format) : null;
    // The names may have been edited in My games meanwhile.
    const tags = (stored?.notes && treeIn(stored.notes)?.tags) || [];
    const named = editTree(tree, ...tags.map(([name, value]): Edit => ({ kind: "tag", name, value })));
    const notes = named.ok ? named.value.text : tree.text;
    const isUntouched = stored && basisOf(stored.notes) === draft.basis;
    const done = { ...draft, basis: basisOf(notes), followed: hashOfGame(tree.game), unsaved: false };
    const both = isUntouched ? notes : joinNotes(notes, stored?.notes ?? notes);
    if (stored && both && hashOfGame(stored.game) === done.followed) {
      values.write(draft.key, saves.format, { ...stored, notes: both, noted: time });
      return { ...done, record: both, basis: basisOf(both) };
    }
    const isOwn = isUntouched && stored.time === draft.written && draft.key !== onBoard;
    const key = isOwn ? draft.key : `${spareKey}-${hashOf(draft.id)}`;
    const state = { ...freshState(tree.game, seating), staged: true };
    values.write(key, saves.format, {
      ...unlisted(state, notes),
      key,
      time,
      noted: time,
      origin: "analysis",
    });
    return { ...done, key, written: time };
  };
}

/** Runs `change` on an analysis as it is stored. Unsaved work on any other goes to My games. */
function transact(
  keeper: Keeper,
  id: string,
  change: (stored: Draft | undefined, save: (draft: Draft) => Draft) => Draft,
): void {
  const saver = saverFor(keeper);
  keeper.store.transact((values) => {
    const save = (draft: Draft): Draft => saver(values, draft);
    const all = draftsIn(values);
    const draft = change(
      all.find((one) => one.id === id),
      save,
    );
    const others = all
      .filter((one) => one.id !== id)
      .map((one) => (one.unsaved && draft.unsaved ? save(one) : one));
    const kept = others.filter(({ unsaved }, index) => unsaved || index < MOST_SAVED);
    values.write(NAME, DRAFTS_FORMAT, { drafts: [draft, ...kept] });
  });
}

/** Stores an edit of `before`, with whatever another tab has added since. Gives whether other work went to My games. */
export function changeDraft(keeper: Keeper, before: Draft, after: Draft): boolean {
  const displaces = draftsIn(keeper.store).some(({ id, unsaved }) => unsaved && id !== after.id);
  transact(keeper, after.id, (stored) => {
    if (!stored || stored.record === before.record) return after;
    return joined({ ...stored, record: after.record, shown: after.shown, unsaved: true }, stored);
  });
  return displaces;
}

export function saveDraft(keeper: Keeper, draft: Draft): Draft {
  transact(keeper, draft.id, (stored, save) => save(stored ?? draft));
  return latest(keeper, draft);
}
