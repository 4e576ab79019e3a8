import { newExchange, readExchange } from "../../web/features/link/exchange.ts";
import { friendByLink } from "../../web/features/link/friend.ts";
import { listSaves } from "../../web/game/saves/listing.ts";
import { Saves } from "../../web/game/saves/saves.ts";
import { Session } from "../../web/game/session.ts";
import { USUAL_TERMS } from "../../web/game/session-state.ts";
import { Database } from "../../web/platform/storage/database.ts";
import { DeviceStore } from "../../web/platform/storage/device-store.ts";
import { TabStore } from "../../web/platform/storage/tab-store.ts";
import { gameOf } from "./core.ts";
import { memoryStorage } from "./memory-storage.ts";

/** Stands for a device on which every write is there at once. */
export const instantDevice = () => Object.assign(new Database(), { lasts: true });

export const seating = (changes = {}) => ({
  ...USUAL_TERMS,
  opponent: "human",
  level: 1,
  side: "dark",
  ...changes,
});

/** Plays the first legal turn, and takes no draw. */
export const obliging = {
  kind: "computer",
  nextTurn: async ({ standing }) => standing.legal[0].text,
  takesDraw: async () => false,
};

/** A browser tab without a screen. Passing an earlier tab's `own` storage is a reload. */
export function openTab(device = instantDevice(), own = memoryStorage(), profile = "") {
  const news: string[] = [];
  const results = [];
  const store = new DeviceStore(device, profile);
  store.listen((heard) => heard !== "changed" && news.push(heard));
  const session = new Session(gameOf("one-shot"), seating());
  session.kinds.set("computer", { create: () => obliging });
  session.kinds.set("friend", {
    create: () => friendByLink(session),
    exchange: { begin: newExchange, read: readExchange },
  });
  const tab = new TabStore(() => true, store, { sessionStorage: own });
  const saves = new Saves(session, store, tab, () => "place:test");
  if (!saves.resume()) session.begin(gameOf("one-shot"), seating());
  session.listen((event) => event.kind === "result" && results.push(event.outcome));
  const { controller } = session;
  const games = () => listSaves(store).flatMap(({ key }) => saves.read(key) ?? []);
  return {
    ...{ device, own, news, results, store, session, saves, controller, games },
    play(turns: string) {
      for (const turn of turns.split(" ")) if (!controller.play(turn)) throw new Error(`${turn} was refused`);
    },
    onBoard: () => controller.table.game.turns.join(" "),
    /** Each listed game as its turns and concession, sorted. */
    listed: () =>
      games()
        .map(({ game }) => [...game.turns, game.concession ?? ""].join(" ").trim())
        .sort(),
  };
}
