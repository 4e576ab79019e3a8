import { type Hello, type Message, PING, PONG, type Refusal, type Request, VERSION } from "./protocol.ts";

/** Why there is no connection, or why the server takes nothing for now. */
export type Problem = Refusal | "unreachable" | "blocked" | "origin" | "version";

/** The server pings after ten quiet seconds, so a longer silence calls for a ping of our own. */
const SILENCE_MS = 12_000;
/** How long an answer may take. It doubles while none comes, so that a very slow link still gets through. */
const PATIENCE_MS = { least: 4000, most: 32_000 };
const RETRY_MS = { least: 250, most: 4000 };
const PASSING: readonly Problem[] = ["unreachable", "blocked", "storage", "too-fast"];
const BY_STATUS: Readonly<Record<number, Problem>> = { 403: "origin", 410: "version" };
/** The answer to a plain request when nothing is wrong. So many in a row, with no socket, mean that sockets are blocked. */
const ALL_IS_WELL = { status: 426, times: 3 };

interface Waiting {
  make(): Request | null;
  /** Kept once it is made, so that sending it again is a repeat that the server knows. */
  text?: string;
  readonly isPerishable: boolean;
  settle(refusal: Refusal | null): void;
}

export interface Listener {
  hello(): Hello;
  hear(message: Message): void;
  /** `connected` or `problem` has changed. */
  changed(): void;
}

/** A socket to a live server that comes back by itself, and repeats a request until it is answered. */
export class Connection {
  connected = false;
  problem: Problem | null = null;
  private socket: WebSocket | null = null;
  private readonly waiting: Waiting[] = [];
  private isAsking = false;
  private readonly life = new AbortController();
  private failures = 0;
  private plainAnswers = 0;
  private patience = PATIENCE_MS.least;
  private watch: ReturnType<typeof setTimeout> | undefined;
  private retry: ReturnType<typeof setTimeout> | undefined;

  constructor(
    private readonly server: string,
    private readonly listener: Listener,
  ) {
    this.open();
    // After a sleep or a change of network the socket may be dead without knowing it.
    const { signal } = this;
    globalThis.addEventListener?.("online", () => this.check(), { signal });
    globalThis.document?.addEventListener("visibilitychange", () => this.check(), { signal });
  }

  /** Aborts when it has closed for good. */
  get signal(): AbortSignal {
    return this.life.signal;
  }

  /** Whether trying again would not help. */
  get hasFailed(): boolean {
    return this.problem !== null && !PASSING.includes(this.problem);
  }

  /**
   * Requests go one at a time, and each is made when its time comes, or dropped if that gives null.
   * One that `isPerishable` is made again, and not repeated, after a lost connection.
   */
  request(make: () => Request | null, { isPerishable = false } = {}): Promise<Refusal | null> {
    if (this.signal.aborted) return Promise.resolve("not-now");
    return new Promise((settle) => {
      this.waiting.push({ make, isPerishable, settle });
      this.ask();
    });
  }

  /** Starts afresh, which brings the whole state again. */
  reopen(): void {
    if (!this.signal.aborted) this.open();
  }

  /** Closes once what is waiting has been answered, such as a resignation just before a new game. */
  finish(): void {
    const limit = setTimeout(() => this.close(), PATIENCE_MS.most);
    const close = (): void => {
      clearTimeout(limit);
      this.close();
    };
    if (this.waiting.length === 0) close();
    else void this.request(() => null).then(close);
  }

  close(): void {
    this.life.abort();
    this.drop();
    for (const { settle } of this.waiting.splice(0)) settle("not-now");
  }

  private get address(): string {
    return `${this.server}live/${VERSION}`;
  }

  private check(): void {
    if (!this.socket) this.reopen();
    else if (this.connected) this.send(PING);
  }

  private open(): void {
    this.drop();
    try {
      const socket = new WebSocket(this.address.replace(/^http/, "ws"));
      this.socket = socket;
      socket.onopen = () => this.send(JSON.stringify(this.listener.hello()));
      socket.onmessage = ({ data }) => this.receive(String(data));
      socket.onclose = () => this.lose("unreachable");
      this.expectAnswer();
    } catch {
      // An https page may not open a plain socket, and a content security policy may forbid any.
      this.retry = setTimeout(() => this.lose("origin"));
    }
  }

  private drop(): void {
    clearTimeout(this.watch);
    clearTimeout(this.retry);
    if (this.socket) Object.assign(this.socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.socket = null;
    this.connected = this.isAsking = false;
  }

  private lose(problem: Problem): void {
    this.drop();
    const isBlocked = problem === "unreachable" && this.plainAnswers >= ALL_IS_WELL.times;
    this.problem = isBlocked ? "blocked" : problem;
    if (this.hasFailed) this.close();
    else {
      if (this.failures > 0 && problem === "unreachable") void this.diagnose();
      const pause = Math.min(RETRY_MS.least * 2 ** this.failures++, RETRY_MS.most);
      this.retry = setTimeout(() => this.open(), pause * (0.5 + Math.random() / 2));
    }
    this.listener.changed();
  }

  /** A browser hides why a socket was refused, but the same address tells a plain request. Only a POST names its origin. */
  private async diagnose(): Promise<void> {
    const response = await fetch(this.address, { method: "POST" }).catch(() => null);
    this.plainAnswers =
      response?.status === ALL_IS_WELL.status && !this.connected ? this.plainAnswers + 1 : 0;
    const problem = response && BY_STATUS[response.status];
    if (problem && !this.connected && !this.signal.aborted) this.lose(problem);
  }

  private send(text: string): void {
    this.socket?.send(text);
    this.expectAnswer();
  }

  private expectAnswer(): void {
    clearTimeout(this.watch);
    this.watch = setTimeout(() => {
      this.patience = Math.min(this.patience * 2, PATIENCE_MS.most);
      this.lose("unreachable");
    }, this.patience);
  }

  private ask(): void {
    const [next] = this.waiting;
    if (!next || !this.connected || this.isAsking) return;
    if (next.text === undefined || next.isPerishable) next.text = JSON.stringify(next.make());
    if (next.text === "null") this.settle("stale");
    else {
      this.isAsking = true;
      this.send(next.text);
    }
  }

  private settle(refusal: Refusal | null): void {
    this.isAsking = false;
    this.waiting.shift()?.settle(refusal);
    this.ask();
  }

  private receive(text: string): void {
    if (this.isAsking) this.expectAnswer();
    else {
      clearTimeout(this.watch);
      this.watch = setTimeout(() => this.send(PING), SILENCE_MS);
    }
    if (text === PING) this.socket?.send(PONG);
    else if (text !== PONG) this.take(JSON.parse(text));
  }

  private take(message: Message): void {
    if (message.type === "address") return;
    if (message.type === "closed") this.lose(message.reason);
    else if (message.type === "refused" || message.type === "done")
      this.answered(message.type === "done" ? null : message.reason);
    else {
      const arrives = !this.connected;
      if (arrives) [this.connected, this.problem, this.failures, this.plainAnswers] = [true, null, 0, 0];
      this.listener.hear(message);
      if (arrives) this.ask();
    }
  }

  private answered(refusal: Refusal | null): void {
    const problem = refusal === "storage" ? refusal : null;
    const changes = problem !== this.problem;
    this.problem = problem;
    this.isAsking = false;
    this.patience = PATIENCE_MS.least;
    this.receive(PONG);
    if (problem) this.retry = setTimeout(() => this.ask(), RETRY_MS.most / 2);
    else this.settle(refusal);
    if (changes) this.listener.changed();
  }
}
