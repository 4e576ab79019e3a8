import type { Words } from "../../i18n/words.ts";
import type { Problem } from "../../live/connection.ts";
import { tellProblem } from "../../live/problems.ts";
import { Pupil, type PupilState } from "../../live/pupil.ts";
import { CommandRow } from "../../ui/commands.ts";
import { el, fill, setText } from "../../ui/dom.ts";
import { nameField, openForm } from "./dialogs.ts";
import { HALL } from "./exchange.ts";
import { showStandings, tellState } from "./hall-news.ts";
import type { Host } from "./host.ts";
import { HALL_FORMAT, type Seats } from "./seats.ts";

/** After these the hall no longer knows this device, and whoever has it next must start afresh. */
const FOR_GOOD: readonly Problem[] = ["removed", "hall-closed", "no-such-code", "name-needed"];
/** A hall that has expired, or that another tab has left, is no news. */
const UNTOLD: readonly Problem[] = ["no-such-code", "name-needed"];

/** Names what a pupil must not miss, so that each is shown once, however often they reload. */
function summonsOf(state: PupilState): string | null {
  if (state.name === "screen") return state.code;
  if (state.name === "wood") return `${state.round}:${state.board}:${state.side}`;
  return state.name === "finished" ? state.name : null;
}

/** A pupil in a tournament's hall. They may play anything meanwhile, and are taken to each new board. */
export class Lobby {
  isOpen = true;
  private readonly pupil: Pupil;
  private readonly secret: string;
  private told = "";
  private readonly name = el("b");
  private readonly news = el("p", { role: "status" });
  private readonly standings = el("div");
  private readonly choices = new CommandRow("actions");
  private readonly onward = new CommandRow("actions");

  constructor(
    private readonly host: Host,
    private readonly seats: Seats,
    readonly code: string,
    private readonly showBoard: (code: string) => void,
  ) {
    const secret = seats.take(code);
    this.secret = secret;
    if (host.store.read(HALL, HALL_FORMAT)?.code !== code) this.remember(null);
    this.pupil = new Pupil(host.options.server ?? "", { code, secret, name: null }, () => this.changed());
  }

  get state(): PupilState {
    return this.pupil.state;
  }

  tell(words: Words): string {
    return tellState(words, this.state);
  }

  open(): void {
    const { words, dialogs } = this.host;
    this.draw();
    dialogs.open({
      title: words.say("live.hall"),
      body: [el("p", {}, this.name), this.news, this.standings, this.choices.element],
      footer: this.onward.element,
    });
  }

  /** The pupil stays in the hall. */
  close(): void {
    this.isOpen = false;
    this.pupil.close();
  }

  private draw(): void {
    const { words, dialogs } = this.host;
    const { state, lobby } = this.pupil;
    const { standings = [], cards = [] } = lobby?.bulletin ?? {};
    const isIn = lobby !== null && state.name !== "out";
    const leave = words.say("live.hall.leave");
    setText(this.name, standings[cards[0]?.row ?? -1]?.name ?? lobby?.name ?? "");
    setText(this.news, this.tell(words));
    fill(this.standings, ...(lobby?.bulletin ? showStandings(words, lobby.bulletin) : []));
    this.choices.show([
      isIn &&
        state.name !== "screen" && {
          id: "rename",
          label: words.say("live.hall.rename"),
          run: () => this.askName(),
        },
      this.isOpen && {
        id: "leave",
        label: leave,
        run: () => dialogs.confirm(leave, words.say("live.hall.leave.ask"), leave, () => this.leave()),
      },
    ]);
    this.onward.show(
      dialogs.closingFirst([
        state.name === "screen" && {
          id: "board",
          label: words.say("live.hall.go"),
          primary: true,
          run: () => this.goTo(state.code),
        },
      ]),
    );
  }

  private askName(): void {
    const { host, pupil } = this;
    const field = nameField(host.words.say("live.hall.name"));
    field.input.value = pupil.lobby?.name ?? "";
    const rename = async (name: string, tell: (sentence: string) => void): Promise<void> => {
      tell(host.words.say("live.connecting"));
      if (await pupil.rename(name)) tell(host.words.say("live.hall.rename.refused"));
      else if (field.input.isConnected) this.open();
    };
    openForm(host, {
      title: host.words.say("live.hall"),
      field,
      action: host.words.say("live.save"),
      submit: (name, tell) => (name ? void rename(name, tell) : field.input.focus()),
    });
  }

  private leave(): void {
    this.isOpen = false;
    this.pupil.leave();
    this.forget();
    this.host.render();
  }

  private get isOwn(): boolean {
    const { host, seats, code } = this;
    return host.store.read(HALL, HALL_FORMAT)?.code === code && seats.find(code)?.secret === this.secret;
  }

  private forget(): void {
    if (!this.isOwn) return;
    const board = this.pupil.lobby?.seating?.code;
    for (const code of board ? [this.code, board] : [this.code]) this.seats.forget(code);
    this.host.store.remove(HALL, HALL_FORMAT);
  }

  private remember(board: string | null): void {
    this.host.store.write(HALL, HALL_FORMAT, { code: this.code, board });
  }

  private goTo(board: string): void {
    this.seats.keep(board, this.secret);
    this.showBoard(board);
  }

  private changed(): void {
    const { host, state } = this;
    if (!this.isOpen) return;
    // Another tab has left the hall, or another child has the device.
    if (!this.isOwn) this.close();
    else if (state.name === "out") this.putOut(state.problem);
    else if (state.name !== "offline" && state.name !== "connecting") this.follow(state);
    this.draw();
    host.render();
  }

  private putOut(problem: Problem): void {
    this.close();
    if (FOR_GOOD.includes(problem)) this.forget();
    if (!UNTOLD.includes(problem)) this.host.notices.add("live", (words) => tellProblem(words, problem));
  }

  private follow(state: PupilState): void {
    const { host } = this;
    const [summons, sentence] = [summonsOf(state), this.tell(host.words)];
    if (this.told && sentence !== this.told && !this.news.isConnected) host.announce([sentence]);
    this.told = sentence;
    if (summons === host.store.read(HALL, HALL_FORMAT)?.board) return;
    this.remember(summons);
    if (state.name === "screen") this.goTo(state.code);
    else if (summons && !this.news.isConnected) this.open();
  }
}
