import { Hall } from "../../live/hall.ts";
import type { Member } from "../../live/protocol.ts";
import { newSecret } from "../../live/secret.ts";
import { Emitter } from "../../platform/emitter.ts";
import { tidyName } from "../../platform/names.ts";
import type { DeviceStore } from "../../platform/storage/device-store.ts";
import { distinctName } from "../class-list/names.ts";
import { TOURNAMENT_FORMAT } from "../tournament/format.ts";
import { addPlayers, type Board, namesIn, type PlayerId, type Tournament } from "../tournament/tournament.ts";
import { type BoardState, boardState, latestBoards, resultOf, withOutcomes } from "./boards.ts";
import { type Device, devicesOf, membersByPlayer, placeByName, withClaim } from "./devices.ts";
import { HALL_NOTES_FORMAT, type HallChoices, type HallNotes } from "./notes.ts";
import { hasDevices, seatingOf, termsOf, unfinishedGames } from "./seating.ts";

const NOTES = "hall:";
const TOURNAMENT = "tournament:";

/** The tournaments whose halls the server has yet to close: those that were stopped, or deleted. */
export function hallsToClose(store: DeviceStore): string[] {
  const tournaments = store.names(TOURNAMENT);
  const halls = store
    .list(NOTES, HALL_NOTES_FORMAT)
    .map(({ name, value }) => ({ ...value, id: name.slice(NOTES.length) }));
  // The store keeps a copy of notes that two tabs changed apart, and that copy must not close their hall.
  const inUse = halls.filter(({ id }) => tournaments.includes(TOURNAMENT + id)).map(({ secret }) => secret);
  return halls.filter(({ closing, secret }) => closing || !inUse.includes(secret)).map(({ id }) => id);
}

/**
 * Keeps a stored tournament and its hall in step: pairings go out, and results come in. It holds no state of its
 * own, so a reload or a second tab comes to the same. It emits a game's key when only that game's cows have
 * moved, and null for any other change.
 */
export class HallLink extends Emitter<string | null> {
  hall: Hall | null = null;
  private secret: string | undefined;
  /** Devices are placed only on news of them or of the players, or two tabs could undo each other for ever. */
  private placed: Tournament | null = null;
  private readonly stopListening: () => void;

  constructor(
    readonly server: string,
    private readonly store: DeviceStore,
    private readonly id: string,
  ) {
    super();
    this.stopListening = store.listen(() => this.sync());
    this.sync();
  }

  /** Null while the tournament has no hall. */
  get notes(): HallNotes | null {
    return this.store.read(NOTES + this.id, HALL_NOTES_FORMAT);
  }

  private get tournament(): Tournament | null {
    return this.store.read(TOURNAMENT + this.id, TOURNAMENT_FORMAT);
  }

  get devices(): Device[] {
    return devicesOf(this.tournament?.players ?? [], this.hall?.members ?? [], this.notes?.claims ?? []);
  }

  /** The state of each board of the latest round, by its key. */
  get boards(): Map<string, BoardState> {
    const { tournament, notes, hall } = this;
    if (!tournament) return new Map();
    const { claims = [] } = notes ?? {};
    const members = membersByPlayer(hall?.members ?? [], claims);
    // While the server cannot say, any two who have had a device may be playing.
    const isOnScreens = (board: Board): boolean =>
      hall?.connected
        ? hasDevices(tournament, board, members)
        : [board.dark, board.light].every((id) => claims.some(({ player }) => player === id));
    return new Map(
      [...latestBoards(tournament)].map(([key, board]) => [
        key,
        boardState(board, hall?.games.get(key), isOnScreens(board)),
      ]),
    );
  }

  /** The unfinished games that began before the rules or the clock were changed. */
  get onOtherTerms(): string[] {
    const { tournament, notes, hall } = this;
    if (!tournament || !notes || !hall) return [];
    const chosen = JSON.stringify(termsOf(notes));
    const games = [...unfinishedGames(tournament, hall.games)];
    return games.filter(([, { terms }]) => JSON.stringify(terms) !== chosen).map(([key]) => key);
  }

  /** The players whose games on screens have yet to end. */
  get busy(): PlayerId[] {
    const { tournament, hall } = this;
    const boards = tournament ? [...latestBoards(tournament)] : [];
    return boards.flatMap(([key, { dark, light }]) =>
      hall?.games.get(key)?.outcome === null ? [dark, light] : [],
    );
  }

  /** The tournament must be in the store by now. */
  open(choices: HallChoices): void {
    const notes = { ...choices, secret: newSecret(), code: "", closing: false, claims: [] };
    this.store.update(NOTES + this.id, HALL_NOTES_FORMAT, (stored) => stored ?? notes);
  }

  choose(choices: Partial<HallChoices>): void {
    this.note(() => choices);
  }

  /** Ends the hall for its pupils too, now or when the server is next reached. */
  stop(): void {
    this.note(() => ({ closing: true }));
  }

  /** The teacher's word on which player a device is. */
  place(member: Member, player: PlayerId | null): void {
    this.note(({ claims }) => ({ claims: withClaim(claims, member, player) }));
  }

  /** A namesake is numbered. */
  placeAsNewPlayer(member: Member): void {
    const { id } = this;
    this.store.transact((values) => {
      const before = values.read(TOURNAMENT + id, TOURNAMENT_FORMAT);
      const notes = values.read(NOTES + id, HALL_NOTES_FORMAT);
      const after = before && addPlayers(before, [distinctName(tidyName(member.name), namesIn(before))]);
      const player = after?.players[before?.players.length ?? 0];
      if (!after || !player || !notes) return;
      values.write(TOURNAMENT + id, TOURNAMENT_FORMAT, after);
      values.write(NOTES + id, HALL_NOTES_FORMAT, {
        ...notes,
        claims: withClaim(notes.claims, member, player.id),
      });
    });
  }

  /** Leaves the hall as it is on the server. */
  close(): void {
    this.stopListening();
    this.hall?.close();
  }

  private note(change: (notes: HallNotes) => Partial<HallNotes>): void {
    const { secret } = this;
    this.store.update(NOTES + this.id, HALL_NOTES_FORMAT, (notes) =>
      notes && notes.secret === secret ? { ...notes, ...change(notes) } : notes,
    );
  }

  private sync(): void {
    const { notes, tournament, store, id } = this;
    if (notes?.secret !== this.secret) this.connect(notes?.secret);
    const { hall, secret } = this;
    if (hall?.problem === "hall-closed")
      store.update(NOTES + id, HALL_NOTES_FORMAT, (stored) => (stored?.secret === secret ? null : stored));
    else if (hall && hallsToClose(store).includes(id)) hall.stop();
    else if (hall && tournament) this.exchange(hall, tournament);
    this.emit(null);
  }

  private connect(secret: string | undefined): void {
    this.hall?.close();
    this.secret = secret;
    const changed = (): void => {
      this.placed = null;
      this.sync();
    };
    this.hall = secret ? new Hall(this.server, secret, { changed, moved: (key) => this.emit(key) }) : null;
  }

  private exchange(hall: Hall, tournament: Tournament): void {
    if (tournament !== this.placed) this.placeDevices(hall, tournament);
    const results = new Map([...hall.games].map(([key, game]) => [key, resultOf(game)]));
    if (withOutcomes(tournament, results) !== tournament)
      this.store.update(
        TOURNAMENT + this.id,
        TOURNAMENT_FORMAT,
        (stored) => stored && withOutcomes(stored, results),
      );
    const { notes, tournament: latest } = this;
    // The server hears only of what is stored, as a game that it has stopped cannot be brought back.
    if (hall.connected && notes && latest && !this.store.database.isSaving)
      hall.seat(seatingOf(latest, notes, membersByPlayer(hall.members, notes.claims), hall.games));
  }

  private placeDevices(hall: Hall, tournament: Tournament): void {
    this.placed = tournament;
    const { code, members } = hall.connected ? hall : { code: null, members: [] };
    const { busy } = this;
    const placing = (notes: HallNotes): Partial<HallNotes> => {
      // A hall that the server has deleted opens anew, with other members.
      const known = (code ?? notes.code) === notes.code ? notes.claims : [];
      const claims = placeByName(tournament.players, members, known, busy);
      return { code: code ?? notes.code, claims };
    };
    const { notes } = this;
    if (notes && JSON.stringify({ ...notes, ...placing(notes) }) !== JSON.stringify(notes))
      this.note(placing);
  }
}
