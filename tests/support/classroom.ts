// A teacher and a class on the real server, with the page's own code at each end and no DOM.

import { setMaxListeners } from "node:events";
import { onTestFinished, vi } from "vitest";
import WebSocket from "ws";
import { HallLink } from "../../web/classroom/hall/hall-link.ts";
import { TOURNAMENT_FORMAT } from "../../web/classroom/tournament/format.ts";
import { Pupil } from "../../web/live/pupil.ts";
import { Room } from "../../web/live/room.ts";
import { newSecret } from "../../web/live/secret.ts";

/** Gives pages a WebSocket. An end is named by the path that it puts after the server's address. */
export function newNetwork(server: string) {
  const sockets = new Map<WebSocket, string>();
  const down = new Set<string>();
  const events = new EventTarget();
  setMaxListeners(0, events);
  vi.stubGlobal("addEventListener", events.addEventListener.bind(events));
  vi.stubGlobal(
    "WebSocket",
    class extends WebSocket {
      constructor(address: string) {
        const [, end] = /~(\w+)\//.exec(address);
        super(address.replace(`~${end}/`, ""));
        sockets.set(this, end);
        this.on("error", () => {}).on("close", () => sockets.delete(this));
        if (down.has(end)) this.terminate();
      }
    },
  );
  onTestFinished(() => void vi.unstubAllGlobals());
  return {
    addressFor: (end: string) => `${server}~${end}/`,
    isDown: (end: string) => down.has(end),
    cut(end: string) {
      down.add(end);
      for (const [socket, owner] of sockets) if (owner === end) socket.terminate();
    },
    mend(end: string) {
      if (down.delete(end)) events.dispatchEvent(new Event("online"));
    },
  };
}

/** One tab of the teacher's browser, open at the tournament "1". */
export class DeskTab {
  tab;
  link: HallLink;

  constructor(
    readonly end: string,
    private readonly address: string,
    private readonly device,
  ) {}

  get tournament() {
    return this.tab.store.read("tournament:1", TOURNAMENT_FORMAT);
  }

  change(edit): void {
    this.tab.store.update("tournament:1", TOURNAMENT_FORMAT, edit);
  }

  async load(): Promise<void> {
    this.link?.close();
    this.tab?.close();
    this.tab = await this.device.openTab(null, this.tab?.sessionStorage);
    this.link = new HallLink(this.address, this.tab.store, "1");
  }
}

/** As the game does, it goes to each board that it is sent to, and forgets a hall that it is out of. */
export class Phone {
  pupil: Pupil | null = null;
  room: Room | null = null;
  /** The last name that was typed. */
  name = "";
  /** Why it is no longer in the hall. */
  wasTold = "";
  private hello = { code: "", secret: "", name: null };
  private board = "";

  constructor(
    readonly end: string,
    private readonly address: string,
  ) {}

  join(code: string, name: string): void {
    this.name = name;
    this.hello = { code, secret: newSecret(), name };
    this.load();
  }

  load(): void {
    this.close();
    const pupil = new Pupil(this.address, this.hello, () => pupil === this.pupil && this.follow());
    this.pupil = pupil;
  }

  leave(): void {
    this.pupil.leave();
    this.pupil = null;
    this.close();
  }

  close(): void {
    this.pupil?.close();
    this.room?.connection.close();
    this.room?.close();
    [this.pupil, this.room, this.board] = [null, null, ""];
  }

  private follow(): void {
    const { state } = this.pupil;
    if (state.name === "out") {
      this.wasTold = state.problem;
      this.close();
    } else if (
      state.name === "screen" &&
      (state.code !== this.board || this.room.connection.hasFailed || !this.room.you)
    ) {
      this.room?.close();
      this.board = state.code;
      const { secret } = this.hello;
      this.room = new Room(
        this.address,
        () => ({ type: "join", code: state.code, secret, name: null }),
        () => {},
      );
    }
  }
}
