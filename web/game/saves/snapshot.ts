import { readLink, writeLink } from "../../core/links.ts";
import { standing } from "../../core/rules.ts";
import { decode, encode, type Format, type Unreadable } from "../../platform/storage/format.ts";
import type { Progress } from "../progress.ts";
import type { Session } from "../session.ts";
import { gameShown, type SessionState } from "../session-state.ts";
import { isSameState, type Kinds, parseState, unlisted } from "./saved-game.ts";
import type { Saves } from "./saves.ts";

/** What SCORM 1.2 allows for `suspend_data`. */
export const LONGEST_SNAPSHOT = 4096;

export interface Snapshot extends SessionState {
  readonly progress: string;
}

function formatOf(kinds: Kinds): Format<Snapshot> {
  return {
    version: 3,
    parse(data) {
      const { progress } = data;
      const link = readLink(data.game as string);
      const state = link.ok && parseState({ ...data, game: link.value.game, shown: null }, kinds);
      return state && typeof progress === "string" ? { ...state, progress } : null;
    },
  };
}

/** What a snapshot has room for: no undone turns, and of the clock only what is left on it. */
function abridged(state: SessionState): SessionState {
  return {
    ...state,
    game: gameShown(state),
    shown: null,
    clock: state.clock && { ...state.clock, times: [] },
  };
}

/** The game is held as a link's code, in which a turn takes about one character. */
export function writeSnapshot(snapshot: Snapshot): string {
  const state = abridged(snapshot);
  const game = writeLink({ game: state.game, id: 0, sender: "dark", drawOffered: false });
  return encode<object>(formatOf(new Map()), { ...state, game });
}

export function readSnapshot(text: string, kinds: Kinds): Snapshot | Unreadable {
  return text.length > LONGEST_SNAPSHOT ? "damaged" : decode(formatOf(kinds), text);
}

interface Snapshotted {
  readonly session: Session;
  readonly progress: Progress;
  readonly saves: Saves;
}

export function takeSnapshot({ session, progress }: Snapshotted): string {
  return writeSnapshot({ ...session.state, progress: progress.export() });
}

function refusal(problem: Unreadable): Error {
  const reason =
    problem === "newer" ? "comes from a newer version of the game" : "is cut, altered or not a snapshot";
  return new Error(`Nothing was restored: the snapshot ${reason}`, { cause: problem });
}

export function restoreSnapshot({ session, progress, saves }: Snapshotted, text: string): void {
  if (typeof text !== "string") throw new TypeError("Nothing was restored: a snapshot must be a string");
  const snapshot = readSnapshot(text, session.kinds);
  if (typeof snapshot === "string") throw refusal(snapshot);
  const { progress: achieved, ...state } = snapshot;
  const problem = progress.import(achieved);
  if (problem) throw refusal(problem);
  if (isSameState(state, abridged(session.state))) return;
  saves.goOn({ ...unlisted(state), kept: 0 });
  // A finished game would be listed once more at every visit.
  if (!standing(state.game).outcome) saves.save();
}
