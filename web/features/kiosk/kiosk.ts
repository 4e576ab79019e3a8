import { exhibitOf } from "../../content/story/cards.ts";
import { NO_EXHIBIT } from "../../content/story/exhibit.ts";
import storyStyles from "../../content/story/story.css";
import { promptOf } from "../../game/narration/status.ts";
import { wasPlayedOut } from "../../game/played-out.ts";
import attractStyles from "./attract.css";
import { Attract } from "./attract.ts";
import { fitScreen } from "./fit-screen.ts";
import type { Host } from "./host.ts";
import { IdleWatch } from "./idle-watch.ts";
import kioskStyles from "./kiosk.css";
import { lockDown } from "./lock-down.ts";
import { Staff } from "./staff.ts";
import totemStyles from "./totem.css";
import { Visits } from "./visits.ts";

/** Runs a game as an unattended exhibit until `signal` is aborted. `welcome` opens what a visitor starts on. */
export function runKiosk(host: Host, signal: AbortSignal, welcome: () => void): void {
  const game = host.frame.element;
  let exhibit = NO_EXHIBIT;
  const visits = new Visits(host, () => exhibit.counting);
  const staff = new Staff(host, visits);
  const nextCards = fitScreen(host, () => exhibit, signal);
  const attracting = (): Attract | null => (host.activity instanceof Attract ? host.activity : null);

  // A live change of options also ends the attract loop, with nobody there to play.
  const watch = (): void => {
    if (!signal.aborted && !host.signal.aborted) idle.restart();
  };
  const read = (): void => {
    visits.start();
    watch();
  };
  const wake = (): void => {
    visits.start();
    host.show();
    host.announce([promptOf(host.words, host.session.controller.table)]);
    welcome();
  };
  const openStaff = (): void => {
    // One of its dialogs may be making way for the next.
    staff.askForPin(exhibit, () => queueMicrotask(() => attracting()?.setCovered(host.dialogs.isOpen)));
    attracting()?.setCovered(true);
    watch();
  };
  const attract = (): void => {
    visits.end();
    // The attract screen that is up must leave before the next takes its place.
    if (attracting()) host.show();
    host.reset();
    exhibit = exhibitOf(host);
    if (exhibit.counting || exhibit.pin) void visits.open();
    nextCards();
    host.show(new Attract(host, exhibit, { read, wake, staff: exhibit.pin ? openStaff : null, left: watch }));
    idle.stop();
  };
  const idle = new IdleWatch(
    host,
    () => !attracting(),
    () => {
      host.notices.clear();
      attract();
    },
  );

  for (const css of [storyStyles, kioskStyles, attractStyles, totemStyles]) host.addStyles(css);
  lockDown(game, signal);
  const stir = (): void => {
    visits.touch();
    idle.stir();
  };
  for (const type of ["pointerdown", "keydown", "click", "wheel"]) {
    game.addEventListener(type, stir, { signal, capture: true, passive: true });
  }
  // A game that ends again after Undo is still one game.
  let isCounted = false;
  const stopCounting = host.session.listen(({ kind }) => {
    if (kind === "opened") isCounted = false;
    if (kind !== "result" || isCounted) return;
    isCounted = wasPlayedOut(host.session.state.game);
    if (isCounted) visits.finishGame();
  });
  addEventListener("pagehide", () => visits.end(), { signal });
  signal.addEventListener("abort", () => {
    idle.stop();
    stopCounting();
    visits.end();
    if (attracting()) host.show();
  });
  attract();
}
