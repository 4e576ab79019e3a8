import { newGame, standing } from "../../core/rules.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import type { Format } from "../../platform/storage/format.ts";
import type { TabStore } from "../../platform/storage/tab-store.ts";
import type { Session } from "../session.ts";
import { gameShown, leadsTo, type SessionState, sharedTurns } from "../session-state.ts";
import {
  type Accuracy,
  BOOKMARK_FORMAT,
  branchKey,
  DELETED_FORMAT,
  hashOfTurns,
  isSameGame,
  isSameState,
  newKey,
  type SavedGame,
  saveFormat,
} from "./saved-game.ts";

/** In a tab of an earlier release, it stands before the key of a game that a full store did not take. */
const UNSTORED = "unstored";
const DELETED = "deleted";
const MOST_DELETED = 100;

/** Whether a game holds nothing but, at most, `turns` turns. */
function isBare({ game, pending, exchange }: SessionState, turns: number): boolean {
  return !game.start && !game.concession && !pending && !exchange?.sent && game.turns.length <= turns;
}

/** Whether `state` left a game that must stay as it was: one that ended, or came from the list. */
function branchesFrom({ game, exchange, kept }: SavedGame, state: SessionState): boolean {
  if (exchange || leadsTo(game, state.game)) return false;
  return sharedTurns(game, state.game) < kept || standing(game).outcome !== null;
}

/**
 * Saves the player's game at every change, and resumes it. Each game has its own entry in the store. Each
 * tab also keeps a copy of its game, so that a reload shows what this tab had, whatever another has done.
 */
export class Saves {
  readonly format: Format<SavedGame>;
  /** The game on the board, as it was last saved. */
  current: SavedGame | null = null;
  private opening: SavedGame | null = null;

  /** `tab` is what this tab alone keeps, and `place` names the element among the others on the site. */
  constructor(
    readonly session: Session,
    private readonly store: DeviceStore,
    readonly tab: TabStore,
    readonly place: () => string,
  ) {
    this.format = saveFormat(session.kinds);
    session.listen((event) => {
      if (event.kind === "leaving") this.putAway();
      else if (event.kind === "changed") this.save(event.news);
      else if (event.kind === "opened" && this.opening) this.hold(this.opening);
      else if (event.kind === "opened") this.save(false);
    });
  }

  read(key: string): SavedGame | null {
    const saved = this.store.read(key, this.format);
    return saved && { ...saved, key };
  }

  /** Puts a game from the list on the board, at its last turn. */
  open(saved: SavedGame): void {
    const { game, shown, pending, clock } = saved;
    const whole = {
      ...saved,
      shown: null,
      pending: shown === null ? pending : null,
      kept: game.turns.length,
    };
    this.goOn({ ...whole, clock: clock && { ...clock, paused: true } });
  }

  /** Puts a game on the board just as it was. */
  goOn(saved: SavedGame): void {
    this.opening = saved;
    this.session.open(saved);
    this.opening = null;
  }

  /** Opens what this tab had before a reload, or else what the last visit left. Returns whether there was one. */
  resume(): boolean {
    const place = this.place();
    const copy = this.tab.read(place, this.format);
    const bookmark = this.store.read(place, BOOKMARK_FORMAT);
    const key = (copy ?? bookmark)?.key.replace(UNSTORED, "") ?? "";
    const stored = key ? this.read(key) : null;
    if (!stored && this.wasDeleted(key)) return false;
    if (copy?.key.startsWith(UNSTORED)) {
      this.write({ ...copy, key: key || newKey() }, null);
      this.goOn({ ...copy, key: this.current?.key ?? "" });
    } else if (copy && !(copy.exchange && stored)) {
      // If its entry is gone, the copy is listed again at its next turn.
      this.goOn({ ...copy, key: stored?.key ?? "" });
    } else if (stored) this.goOn({ ...stored, clock: stored.clock && { ...stored.clock, paused: true } });
    else return false;
    this.sync();
    return true;
  }

  /** Saves the game on the board if it has changed. Without `list`, it is not added to the player's games. */
  save(list = true): void {
    const { state } = this.session;
    if (this.current && isSameState(this.current, state) && (this.current.key || !list)) return;
    if (this.current && branchesFrom(this.current, state)) {
      this.rescue();
      // It is another game, but between the same players.
      this.current = { ...this.current, key: "", kept: 0 };
    }
    const { current } = this;
    const own = this.ownEntry();
    const empty = isBare(state, 0) || state.exchange?.watching === true;
    if (empty && own) this.drop(own.key, own);
    // Stepping through a game that another tab has played on is no reason for a second entry.
    const listed = !empty && (list || own || (state.game.start && !current?.key));
    const isUnchanged = current && isSameGame(current, state);
    const { notes = null, noted = 0, origin } = own ?? current ?? {};
    const key = listed ? (own?.key ?? newKey()) : "";
    const time = isUnchanged ? current.time : Date.now();
    this.write({ ...state, key, time, notes, noted, origin, kept: current?.kept ?? 0 }, own);
  }

  /** Changes a listed game's names, comments or variations. `notesOf` is handed the game as it is stored. */
  annotate(key: string, notesOf: (stored: SavedGame) => string | null): void {
    const noted = Date.now();
    this.store.update(key, this.format, (stored) => {
      const notes = stored && notesOf(stored);
      return stored && notes !== null && notes !== stored.notes ? { ...stored, notes, noted } : stored;
    });
    this.sync();
  }

  /** Keeps what a review of `game` found with its entry. */
  noteAccuracy({ key, game }: SavedGame, found: Accuracy): void {
    const accuracy = { ...found, of: hashOfTurns(game) };
    this.store.update(key, this.format, (stored) => stored && { ...stored, accuracy });
  }

  /** Deletes games for good, from every tab. */
  delete(...keys: readonly string[]): void {
    this.store.transact((values) => {
      for (const key of keys) values.remove(key, this.format);
      const earlier = values.read(DELETED, DELETED_FORMAT)?.keys ?? [];
      values.write(DELETED, DELETED_FORMAT, {
        keys: [...earlier, ...keys].slice(-Math.max(MOST_DELETED, keys.length)),
      });
    });
    if (this.current && keys.includes(this.current.key)) this.clearBoard();
  }

  /** Notes that the player has had advice on a listed game, whether or not it is on the board. */
  unrate(key: string): void {
    if (key === this.current?.key) this.session.unrate();
    else this.store.update(key, this.format, (stored) => stored && { ...stored, unrated: true as const });
  }

  /** Takes in what another tab has done to the game on the board. */
  sync(): void {
    const { current } = this;
    if (!current?.key) return;
    const stored = this.read(current.key);
    if (!stored && this.wasDeleted(current.key)) this.clearBoard();
    // There is one game with an opponent elsewhere, whichever tab plays it.
    else if (stored?.exchange && !this.session.isRefereed && this.isOutdatedBy(stored)) this.goOn(stored);
    else if (stored && stored.notes !== current.notes && leadsTo(current.game, stored.game))
      this.hold({ ...current, notes: stored.notes, noted: stored.noted });
    else this.rescue();
  }

  /** Makes the game on the board the one that the next visit resumes, unless it is over. */
  bookmark(wanted = true): void {
    const { current, store } = this;
    if (!current?.key) return;
    const place = this.place();
    // A finished game is resumed until an opponent elsewhere has been told.
    const goesOn = !this.session.controller.table.standing.outcome || current.exchange?.sent === false;
    const isMarked = store.read(place, BOOKMARK_FORMAT)?.key === current.key;
    if (isMarked === (wanted && goesOn)) return;
    if (isMarked) store.remove(place, BOOKMARK_FORMAT);
    else store.write(place, BOOKMARK_FORMAT, { key: current.key });
  }

  /** Lets go of the game on the board, which stays in the list and is the one that its place resumes. */
  release(): void {
    this.rescue();
    this.current = null;
  }

  /** Leaves the game on the board in the list, before another takes its place. */
  private putAway(): void {
    if (!this.opening?.key || this.opening.key !== this.current?.key) {
      this.rescue();
      const own = this.ownEntry();
      const { opponent, side } = this.session.seating;
      // The computer's first turn alone does not make a game worth listing.
      const free = opponent === "computer" && side === "light" ? 1 : 0;
      const isWorthless =
        own &&
        !own.kept &&
        !own.notes &&
        !standing(own.game).outcome &&
        isBare({ ...own, game: gameShown(own) }, free);
      if (isWorthless) this.drop(own.key, own);
      this.bookmark(false);
    }
    this.current = null;
  }

  private isOutdatedBy(stored: SavedGame): boolean {
    return this.current !== null && !isSameGame(stored, this.current);
  }

  private wasDeleted(key: string): boolean {
    return this.store.read(DELETED, DELETED_FORMAT)?.keys.includes(key) ?? false;
  }

  private clearBoard(): void {
    this.bookmark(false);
    this.current = null;
    const { seating, exchange, controller } = this.session;
    this.session.begin(
      newGame(controller.table.game.rules),
      exchange ? { ...seating, opponent: "human" } : seating,
    );
  }

  /** With `seen`, the entry stays if another tab has played in it since. */
  private drop(key: string, seen?: SavedGame): void {
    if (key === this.current?.key) this.bookmark(false);
    this.store.update(key, this.format, (stored) =>
      stored && seen && !isSameGame(stored, seen) ? stored : null,
    );
  }

  /** The entry of the game on the board, unless another tab has played in it. */
  private ownEntry(): SavedGame | null {
    const stored = this.current?.key ? this.read(this.current.key) : null;
    return stored && (this.session.isRefereed || !this.isOutdatedBy(stored)) ? stored : null;
  }

  /** Saves this tab's game apart if another tab has taken its entry down another line of play. */
  private rescue(): void {
    const { current } = this;
    const stored = current?.key && !this.session.isRefereed ? this.read(current.key) : null;
    if (current && stored && !leadsTo(current.game, stored.game))
      this.write({ ...current, key: branchKey(current) }, null);
  }

  /** `seen` is the entry as this tab knows it. Nothing that another tab has put there since is written over. */
  private write(saved: SavedGame, seen: SavedGame | null): void {
    const { format } = this;
    const { isRefereed } = this.session;
    if (saved.key)
      this.store.transact((values) => {
        const stored = values.read(saved.key, format);
        const isTheirs = stored && !isRefereed && !(seen && isSameGame(stored, seen));
        if (isTheirs && !leadsTo(stored.game, saved.game)) {
          if (leadsTo(saved.game, stored.game)) return;
          const key = branchKey({ ...stored, key: saved.key });
          values.write(key, format, { ...stored, key });
        }
        const { notes, noted, accuracy } = stored ?? saved;
        values.write(saved.key, format, { ...saved, notes, noted, accuracy });
      });
    this.hold(saved);
  }

  private hold(saved: SavedGame): void {
    this.current = saved;
    this.tab.write(this.place(), this.format, saved);
    this.bookmark();
  }
}
