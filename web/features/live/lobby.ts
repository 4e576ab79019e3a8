import type { Words } from "../../i18n/words.ts";
import { Connection } from "../../live/connection.ts";
import { tellProblem } from "../../live/problems.ts";
import type { Message, Seating } from "../../live/protocol.ts";
import { el, setText } from "../../ui/dom.ts";
import { exchangeOf, HALL } from "./exchange.ts";
import type { Host } from "./host.ts";
import { HALL_FORMAT, type Seats } from "./seats.ts";

/** A pupil in a tournament's hall. They may play anything meanwhile, and are taken to each new board. */
export class Lobby {
  readonly connection: Connection;
  private seating: Seating | null = null;
  private connectedBefore = false;
  private readonly secret: string;
  private readonly name = el("b");
  private readonly news = el("p", { role: "status" });

  constructor(
    private readonly host: Host,
    private readonly seats: Seats,
    readonly code: string,
    private readonly join: (code: string) => void,
  ) {
    const secret = seats.take(code);
    this.secret = secret;
    if (host.store.read(HALL, HALL_FORMAT)?.code !== code)
      host.store.write(HALL, HALL_FORMAT, { code, board: null });
    this.connection = new Connection(host.options.server ?? "", {
      hello: () => ({ type: "join", code, secret, name: null }),
      hear: (message) => this.hear(message),
      changed: () => this.changed(),
    });
  }

  get isOpen(): boolean {
    return !this.connection.signal.aborted;
  }

  /** The round and board, or what the pupil is waiting for. */
  tell(words: Words): string {
    const { seating, connection } = this;
    if (connection.problem) return tellProblem(words, connection.problem);
    if (!seating) return words.say("live.hall.wait");
    const { round, board } = seating;
    return board === null
      ? words.say("live.hall.bye", { round })
      : words.say("live.hall.board", { round, board });
  }

  open(): void {
    const { words, dialogs } = this.host;
    const board = this.seating?.code;
    setText(this.news, this.tell(words));
    dialogs.open({
      title: words.say("live.hall"),
      body: [el("p", {}, this.name), this.news],
      actions: dialogs.closingFirst([
        { id: "leave", label: words.say("live.hall.leave"), run: () => this.leave() },
        !!board && {
          id: "board",
          label: words.say("live.hall.go"),
          primary: true,
          run: () => this.goTo(board),
        },
      ]),
    });
  }

  private leave(): void {
    this.connection.close();
    this.host.store.remove(HALL, HALL_FORMAT);
    this.host.render();
  }

  private goTo(board: string): void {
    const { session, store } = this.host;
    this.seats.keep(board, this.secret);
    store.write(HALL, HALL_FORMAT, { code: this.code, board });
    if (exchangeOf(session)?.code !== board) this.join(board);
    else if (!this.host.isHome) this.host.show();
  }

  private hear(message: Message): void {
    const kept = this.host.store.read(HALL, HALL_FORMAT);
    // Another tab has left the hall, or another child has the device.
    if (kept?.code !== this.code) this.connection.close();
    if (message.type !== "lobby" || !this.isOpen) return;
    const board = message.seating?.code;
    const isNew = board !== this.seating?.code && (this.connectedBefore || board !== kept?.board);
    this.seating = message.seating;
    this.connectedBefore = true;
    setText(this.name, message.name);
    if (board && isNew) this.goTo(board);
    this.changed();
  }

  private changed(): void {
    const { host, connection } = this;
    const { problem } = connection;
    setText(this.news, this.tell(host.words));
    // A hall that has expired is no news.
    if (connection.hasFailed && problem && problem !== "no-such-code")
      host.notices.add("live", (words) => tellProblem(words, problem));
    if (connection.hasFailed && problem !== "replaced") this.leave();
    host.render();
  }
}
