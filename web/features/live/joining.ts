// From a code to a seat, a watcher's place or a hall.

import { readCode } from "../../live/code.ts";
import { Connection } from "../../live/connection.ts";
import { tellProblem } from "../../live/problems.ts";
import type { Message } from "../../live/protocol.ts";
import { codeField, nameField, openForm } from "./dialogs.ts";
import type { Host } from "./host.ts";
import { openGame } from "./open-game.ts";
import type { Seats } from "./seats.ts";

/** Once it has been followed, a reload must not drag the player back from whatever they play next. */
function dropFromAddress({ ownsPage }: Host): void {
  const url = new URL(location.href);
  const names = [...url.searchParams.keys()].filter((name) => name.toLowerCase() === "join");
  if (!ownsPage || names.length === 0) return;
  for (const name of names) url.searchParams.delete(name);
  history.replaceState(history.state, "", url);
}

/** The dialog in which a code is typed, or in which one that was given is tried. It goes on trying until it is closed. */
export class Joining {
  /** Settles at the server's first answer, or at the first failure to reach it. */
  answered: Promise<void> = Promise.resolve();
  private connection: Connection | null = null;

  constructor(
    private readonly host: Host,
    private readonly seats: Seats,
    private readonly enterHall: (code: string) => void,
    given?: string,
  ) {
    const { words } = host;
    const field = codeField(words.say("live.code"));
    const submit = openForm(host, {
      title: words.say("live.join"),
      field,
      action: words.say("live.enter"),
      submit: (text, tell) => {
        const code = readCode(text);
        if (code) this.knock(code, null, tell);
        else tell(words.say("live.code.wrong"));
      },
      closed: () => this.connection?.close(),
      isFilled: given !== undefined,
    });
    field.input.value = given ?? "";
    if (given !== undefined) submit();
  }

  private askName(code: string): void {
    const { words } = this.host;
    const field = nameField(words.say("live.hall.name"));
    openForm(this.host, {
      title: words.say("live.hall"),
      field,
      action: words.say("live.enter"),
      submit: (name, tell) => (name ? this.knock(code, name, tell) : field.input.focus()),
      closed: () => this.connection?.close(),
    });
  }

  private knock(code: string, name: string | null, tell: (sentence: string) => void): void {
    const { host, seats } = this;
    const wasKnown = seats.find(code) !== null;
    const secret = seats.take(code);
    this.connection?.close();
    tell(host.words.say("live.connecting"));
    this.answered = new Promise((answered) => {
      const hear = (message: Message): void => {
        host.dialogs.close();
        dropFromAddress(host);
        if (message.type === "state") openGame(host, seats, message.game, message.you);
        else this.enterHall(code);
        answered();
      };
      const changed = (): void => {
        const { problem, hasFailed } = connection;
        // A device that was removed may come in again, as someone new.
        const isNew = problem === "name-needed" || problem === "removed";
        if (isNew || (hasFailed && !wasKnown)) seats.forget(code);
        if (isNew) this.askName(code);
        else if (problem) tell(tellProblem(host.words, problem));
        answered();
      };
      const hello = () => ({ type: "join", code, secret, name }) as const;
      const connection = new Connection(host.options.server ?? "", { hello, hear, changed });
      this.connection = connection;
      connection.signal.addEventListener("abort", () => queueMicrotask(answered));
    });
  }
}
