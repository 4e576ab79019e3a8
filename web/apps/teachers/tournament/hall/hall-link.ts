import type { Tournament } from "../../../../classroom/tournament/tournament.ts";
import { readRules, resolveRules } from "../../../../core/rules.ts";
import { readTimeControl } from "../../../../game/time-control.ts";
import { type Hall, type HallView, openHall } from "../../../../live/hall.ts";
import { newSecret } from "../../../../live/secret.ts";
import type { Shelf } from "../../shelf.ts";
import { claimsFor, HALL_FORMAT, type HallNotes, seatingOf, withOutcomes } from "./seating.ts";

const nameOf = (id: string): string => `hall:${id}`;

/** Keeps the open tournament and its hall in step: pairings go out, and results come in. */
export class HallLink {
  view: HallView | null = null;
  private hall: Hall | null = null;
  private secret: string | undefined;
  private id = "";

  constructor(
    private readonly server: string,
    private readonly shelf: Shelf<Tournament>,
    private readonly changed: () => void,
  ) {}

  /** Null while the tournament has no hall. */
  get notes(): HallNotes | null {
    return this.shelf.store.read(nameOf(this.shelf.id), HALL_FORMAT);
  }

  open(rules: string, clock: string): void {
    this.shelf.store.keep(nameOf(this.shelf.id), HALL_FORMAT, {
      secret: newSecret(),
      code: "",
      rules,
      clock,
      claims: [],
    });
    this.shelf.change((tournament) => tournament);
  }

  close(): void {
    this.shelf.store.remove(nameOf(this.shelf.id), HALL_FORMAT);
    this.sync();
  }

  note(change: Partial<HallNotes>): void {
    const { notes } = this;
    if (notes) this.shelf.store.keep(nameOf(this.shelf.id), HALL_FORMAT, { ...notes, ...change });
    this.sync();
  }

  sendAway(member: number): void {
    this.hall?.remove(member);
  }

  sync(): void {
    const { shelf, notes } = this;
    const wasDeleted = this.id !== shelf.id && !shelf.all.some(({ id }) => id === this.id);
    if (wasDeleted) shelf.store.remove(nameOf(this.id), HALL_FORMAT);
    this.id = shelf.id;
    if (notes?.secret !== this.secret) this.connect(notes?.secret);
    if (notes && this.view?.code && this.view.connected) this.exchange(notes, this.view, this.view.code);
    this.changed();
  }

  private connect(secret: string | undefined): void {
    const old = this.hall;
    this.secret = secret;
    this.view = null;
    this.hall = null;
    old?.close();
    const onChange = (view: HallView): void => {
      if (secret !== this.secret) return;
      this.view = view;
      this.sync();
    };
    if (secret) this.hall = openHall({ server: this.server, secret, onChange });
  }

  private exchange(notes: HallNotes, { members, boards }: HallView, code: string): void {
    const { shelf } = this;
    const tournament = shelf.current;
    // A hall that the server has deleted opens anew, with other members.
    const claims = claimsFor(tournament.players, members, code === notes.code ? notes.claims : []);
    if (JSON.stringify([code, claims]) !== JSON.stringify([notes.code, notes.claims]))
      shelf.store.keep(nameOf(shelf.id), HALL_FORMAT, { ...notes, code, claims });
    const time = readTimeControl(notes.clock);
    this.hall?.seat({
      ...seatingOf(
        tournament,
        claims,
        boards.map(({ key }) => key),
      ),
      rules: readRules(notes.rules) ?? resolveRules("one-shot"),
      clock: time
        ? { initialMs: Math.round(time.minutes * 60_000), incrementMs: time.increment * 1000 }
        : null,
    });
    // After the listeners that are being told now, who would otherwise hear the two changes out of order.
    const { id } = shelf;
    if (withOutcomes(tournament, boards) !== tournament)
      queueMicrotask(() => shelf.change((latest) => withOutcomes(latest, boards), id));
  }
}
