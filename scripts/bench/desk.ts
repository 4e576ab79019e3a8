import type { Browser, Page } from "@playwright/test";
import { startLiveServer } from "../../tests/support/live-server.ts";

/** Placements that make no row. The first two begin a game, which changes more than its picture. */
const TURNS = ["a1", "d2", "g7", "d6", "b4", "f4", "c3", "e5", "c5", "e3"];
const OPENING = 2;
const BOARDS_PLAYED = 6;

/** In a page of its own, so that none of its work is counted. `turn(board, side, text)` makes a turn. */
const PUPILS = `async ({ code, names }) => {
  const open = (hello, hear) => {
    const socket = new WebSocket("ws://" + location.host + "/live/1");
    socket.onopen = () => socket.send(JSON.stringify({ type: "join", ...hello }));
    socket.onmessage = ({ data }) => (data === "?" ? socket.send("!") : hear(JSON.parse(data), socket));
  };
  const seats = {};
  window.turn = (board, side, turn) => {
    const { socket, seen } = seats[board + side];
    socket.send(JSON.stringify({ type: "play", seen, command: { do: "turn", turn } }));
  };
  await Promise.all(names.map((name, index) => new Promise((seated) => {
    const secret = String(index).padStart(32, "0");
    let seat;
    open({ code, secret, name }, ({ seating }) => {
      if (!seating?.code || seat) return;
      seat = {};
      open({ code: seating.code, secret }, ({ you, game, n }, socket) => {
        Object.assign(seat, { socket, seen: n ?? game?.n ?? seat.seen });
        if (you) seated((seats[seating.board + you] = seat));
      });
    });
  })));
}`;

const twoFrames = (page: Page): Promise<unknown> =>
  page.evaluate("new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)))");

/** The processor time, in microseconds, that the desk's thread spends on one pupil's turn in a hall of this size. */
export async function deskTurnCost(browser: Browser, size: number): Promise<number> {
  const server = await startLiveServer();
  const [desk, pupils] = [await browser.newPage(), await browser.newPage()];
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
    const opened = desk.waitForEvent("websocket", { timeout: 0 });
    await desk.goto(`${server.url}teachers.html?place=tournament`);
    const buffer = Buffer.from(JSON.stringify(tournament));
    await desk
      .locator(".list-bar [type=file]")
      .setInputFiles({ name: "cup.json", mimeType: "application/json", buffer });
    await desk.getByText(`Playing: ${size} of`).waitFor();
    await desk.getByRole("button", { name: "Let pupils join" }).click();
    await desk.getByRole("button", { name: "Pair round 1" }).click();
    const code = (await desk.locator(".invitation b").innerText()).replace(/\D/g, "");
    await pupils.goto(`${server.url}health`);
    await pupils.evaluate(`(${PUPILS})(${JSON.stringify({ code, names })})`);
    await desk
      .locator('[data-state="playing"]')
      .nth(size / 2 - 1)
      .waitFor();
    await desk.locator(".boards").evaluate((boards) => boards.scrollIntoView());

    const socket = await opened;
    const play = async (from: number, to: number): Promise<number> => {
      for (let at = from; at < to; at++)
        for (let board = 1; board <= BOARDS_PLAYED; board++) {
          const heard = socket.waitForEvent("framereceived", ({ payload }) =>
            payload.includes(`"${TURNS[at]}"]`),
          );
          await pupils.evaluate(`turn(${board}, "${at % 2 ? "light" : "dark"}", "${TURNS[at]}")`);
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
    await Promise.all([desk.close(), pupils.close()]);
    await server.close();
  }
}
