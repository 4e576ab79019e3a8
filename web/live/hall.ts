// The teacher's end of a hall: pupils come in with one code, and are sent to the boards that the desk pairs.

import { standing } from "../core/rules.ts";
import type { BySide, GameData, Outcome } from "../core/types.ts";
import { Connection, type Problem } from "./connection.ts";
import { gameOf } from "./game-of.ts";
import type { Board, Member, Message, Refusal, Round, Terms } from "./protocol.ts";

const RETRY_MS = 2000;

export interface HallGame {
  readonly code: string;
  readonly terms: Terms;
  readonly game: GameData;
  /** Whether both sides have made a turn. */
  readonly isBegun: boolean;
  readonly outcome: Outcome | null;
  readonly online: BySide<boolean>;
}

export interface HallListener {
  changed(): void;
  /** A turn has been made that changes nothing but this game's cows. */
  moved(key: string): void;
}

function hallGameOf({ online, game: view }: Board): HallGame {
  const game = gameOf(view);
  const { code, terms, turns } = view;
  return { code, terms, game, isBegun: turns.length >= 2, outcome: standing(game).outcome, online };
}

const besidesTurns = (game: HallGame | undefined): string => JSON.stringify({ ...game, game: null });

function isSame(one: Member, other: Member | undefined): boolean {
  return one.id === other?.id && one.name === other.name && one.online === other.online;
}

/** The same secret opens the same hall, until the server deletes it. */
export class Hall {
  code: string | null = null;
  members: readonly Member[] = [];
  /** Why the server goes on refusing the seating. One refusal is usual, when a pupil or a tab gets in first. */
  refusal: Refusal | null = null;
  readonly games = new Map<string, HallGame>();
  private readonly connection: Connection;
  private isCurrent = false;
  /** The seating that the server has, or is being sent. */
  private seating = "";
  private lastRefusal: Refusal | null = null;
  private retry: ReturnType<typeof setTimeout> | undefined;
  private isStopping = false;

  constructor(
    server: string,
    secret: string,
    private readonly listener: HallListener,
  ) {
    this.connection = new Connection(server, {
      hello: () => ({ type: "open-hall", secret }),
      hear: (message) => this.hear(message),
      changed: () => {
        // A server that has restarted has forgotten the bulletin.
        if (!this.connected) [this.isCurrent, this.seating] = [false, ""];
        listener.changed();
      },
    });
  }

  get connected(): boolean {
    return this.connection.connected;
  }

  get problem(): Problem | null {
    return this.connection.problem;
  }

  /** Says who plays whom. Saying it again changes nothing, and it is tried until the server takes it. */
  seat(round: Round): void {
    const seating = JSON.stringify(round);
    if (seating === this.seating) return;
    this.seating = seating;
    clearTimeout(this.retry);
    const isWanted = (): boolean => seating === this.seating && !this.connection.signal.aborted;
    const again = (): void => {
      this.seating = "";
      this.listener.changed();
    };
    void this.connection
      .request(() => (isWanted() ? { type: "seat-round", ...round } : null), { isPerishable: true })
      .then((refusal) => {
        if (!isWanted()) return;
        const before = this.refusal;
        [this.refusal, this.lastRefusal] = [this.lastRefusal && refusal, refusal];
        if (refusal) this.retry = setTimeout(again, RETRY_MS);
        if (this.refusal !== before) this.listener.changed();
      });
  }

  remove(member: number): void {
    void this.connection.request(() => ({ type: "remove-member", member }));
  }

  /** Closes the hall on the server. `problem` becomes "hall-closed" once it has. */
  stop(): void {
    if (!this.isStopping) void this.connection.request(() => ({ type: "close-hall" }));
    this.isStopping = true;
  }

  close(): void {
    clearTimeout(this.retry);
    this.connection.close();
  }

  private hear(message: Message): void {
    if (message.type !== "hall") return;
    const { games } = this;
    const { code, members, keys, boards } = message;
    let isNews =
      !this.isCurrent ||
      members.length !== this.members.length ||
      !members.every((member, index) => isSame(member, this.members[index]));
    for (const board of boards) {
      const game = hallGameOf(board);
      isNews ||= besidesTurns(game) !== besidesTurns(games.get(board.key));
      games.set(board.key, game);
    }
    if (games.size > keys.length) {
      for (const key of games.keys()) if (!keys.includes(key)) games.delete(key);
      isNews = true;
    }
    [this.code, this.members, this.isCurrent] = [code, members, true];
    if (isNews) this.listener.changed();
    else for (const { key } of boards) this.listener.moved(key);
  }
}
