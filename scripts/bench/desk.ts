import type { Browser, Page } from "@playwright/test";
import WebSocket from "ws";
import { startLiveServer } from "../../tests/support/live-server.ts";

/** Placements that make no row. The first two begin a game, which changes more than its picture. */
const TURNS = ["a1", "d2", "g7", "d6", "b4", "f4", "c3", "e5", "c5", "e3"];
const OPENING = 2;
const BOARDS_PLAYED = 6;

interface Heard {
  readonly seating?: { readonly board: number; readonly code: string | null } | null;
  readonly you?: string;
  readonly n?: number;
  readonly game?: { readonly n: number };
}

interface Seat {
  readonly socket: WebSocket;
  seen?: number;
}

/** Pupils who go to their boards, and the way to make their turns. A browser could not open this many sockets. */
function seatPupils(server: string, code: string, names: readonly string[]) {
  const seats = new Map<string, Seat>();
  const join = (hello: object, hear: (message: Heard) => void): WebSocket => {
    const socket = new WebSocket(`${server.replace("http", "ws")}live/1`);
    socket.on("open", () => socket.send(JSON.stringify({ type: "join", ...hello })));
    socket.on("message", (data) => (`${data}` === "?" ? socket.send("!") : hear(JSON.parse(`${data}`))));
    return socket.on("error", () => {});
  };
  for (const [index, name] of names.entries()) {
    const secret = String(index).padStart(32, "0");
    let isSeated = false;
    join({ code, secret, name }, ({ seating }) => {
      if (!seating?.code || isSeated) return;
      isSeated = true;
      const seat: Seat = {
        socket: join({ code: seating.code, secret }, ({ you, game, n }) => {
          seat.seen = n ?? game?.n ?? seat.seen;
          if (you) seats.set(seating.board + you, seat);
        }),
      };
    });
  }
  return (board: number, side: string, turn: string): void => {
    const { socket, seen } = seats.get(board + side) ?? {};
    socket?.send(JSON.stringify({ type: "play", seen, command: { do: "turn", turn } }));
  };
}

const twoFrames = (page: Page): Promise<unknown> =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

/** The processor time, in microseconds, that the desk's thread spends on one pupil's turn in a hall of this size. */
export async function deskTurnCost(browser: Browser, size: number): Promise<number> {
  const server = await startLiveServer();
  const desk = await browser.newPage();
  try {
    const names = Array.from({ length: size }, (_, index) => `Pupil ${index + 1000}`);
    const players = names.map((name, index) => ({ id: index + 1, name, playing: true }));
    const tournament = {
      version: 1,
      title: "Cup",
      system: "swiss",
      swissRounds: 5,
      seed: 1,
      players,
      rounds: [],
    };
    const opened = desk.waitForEvent("websocket", { timeout: 120_000 });
    await desk.goto(`${server.url}teachers.html?place=tournament`);
    const buffer = Buffer.from(JSON.stringify(tournament));
    await desk
      .locator(".list-bar [type=file]")
      .setInputFiles({ name: "cup.json", mimeType: "application/json", buffer });
    await desk.getByText(`Playing: ${size} of`).waitFor();
    await desk.getByRole("button", { name: "Let pupils join" }).click();
    await desk.getByRole("button", { name: "Pair round 1" }).click();
    const code = (await desk.locator(".invitation b").innerText()).replace(/\D/g, "");
    const makeTurn = seatPupils(server.url, code, names);
    await desk
      .locator('[data-state="playing"]')
      .nth(size / 2 - 1)
      .waitFor();
    await desk.locator(".boards").evaluate((boards) => boards.scrollIntoView());

    const socket = await opened;
    const play = async (from: number, to: number): Promise<number> => {
      for (const [at, turn] of [...TURNS.entries()].slice(from, to))
        for (let board = 1; board <= BOARDS_PLAYED; board++) {
          const heard = socket.waitForEvent("framereceived", ({ payload }) => payload.includes(`"${turn}"]`));
          makeTurn(board, at % 2 ? "light" : "dark", turn);
          await heard;
        }
      await twoFrames(desk);
      return (to - from) * BOARDS_PLAYED;
    };
    const devTools = await desk.context().newCDPSession(desk);
    await devTools.send("Performance.enable", { timeDomain: "threadTicks" });
    const seconds = async (): Promise<number> =>
      (await devTools.send("Performance.getMetrics")).metrics.find(({ name }) => name === "TaskDuration")
        ?.value ?? Number.NaN;
    await play(0, OPENING);
    const before = await seconds();
    const turns = await play(OPENING, TURNS.length);
    return (((await seconds()) - before) / turns) * 1e6;
  } finally {
    await desk.close();
    await server.close();
  }
}
