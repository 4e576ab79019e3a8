import { OPTION_NAMES, readOptions } from "../../content/read-options.ts";
import { recordOf } from "../../game/saves/record-of.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import { restoreSnapshot, takeSnapshot } from "../../game/saves/snapshot.ts";
import type { App } from "../../shell/app.ts";
import type { Platform } from "../../shell/platform.ts";
import { GAME_STYLES } from "../../shell/styles/styles.ts";
import { addStyles, el } from "../../ui/dom.ts";
import { adoptProperties, type Mirror, mirrorAttributes } from "../mirror.ts";
import type { GameMethods } from "./public.ts";
import { playEarlyTap } from "./sketch.ts";
import { languageCodes, optionsGivenTo, reportOptions, startApp } from "./start.ts";

const TAG = "morabaraba-game";

const MIRRORS: Readonly<Record<string, Mirror>> = {
  ...Object.fromEntries(OPTION_NAMES.map((name) => [name, "text"])),
  ...{
    level: "number",
    idle: "number",
    kiosk: "off",
    hints: "on",
    links: "on",
    sound: "on",
    storage: "on",
    handin: "on",
  },
};

/** Defines <morabaraba-game>, unless another copy of the script has done so. */
export function defineGameElement(platform: Platform): void {
  class GameElement extends HTMLElement implements GameMethods {
    // `style` and `class` can carry new colours.
    static readonly observedAttributes = [...OPTION_NAMES, "style", "class"];

    readonly #root = this.attachShadow({ mode: "open" });
    #starting: AbortController | null = null;
    #app: App | null = null;
    #optionsSeen = "";
    /** The game of an element that was taken off the page, in case it is put back. */
    #parked: SavedGame | null = null;

    connectedCallback(): void {
      adoptProperties(this, Object.keys(MIRRORS));
      addStyles(this.#root, GAME_STYLES);
      if (this.#starting) return;
      this.#root.append(el("slot", { name: "sketch" }));
      void this.#start();
    }

    disconnectedCallback(): void {
      // An element that is only being moved is back before the microtask runs.
      queueMicrotask(() => this.isConnected || this.#stop());
    }

    attributeChangedCallback(): void {
      // Attributes that are set together take effect together.
      queueMicrotask(() => this.#update());
    }

    record(): string {
      const app = this.#settled;
      if (!app) return "";
      const [whole] = app.features.flatMap((feature) => feature.record?.() ?? []);
      return whole ?? recordOf(app.session.controller.table.game, app.saves.current?.time);
    }

    snapshot(): string {
      const app = this.#settled;
      return app ? takeSnapshot(app) : "";
    }

    restore(snapshot: string): void {
      const app = this.#settled;
      if (!app) throw new Error("Nothing was restored: wait for morabaraba-ready");
      restoreSnapshot(app, snapshot);
      app.screen.redraw.flush();
    }

    score(): number {
      return this.#settled?.progress.score() ?? 0;
    }

    /** A script never sees the game short of a tap that has been made, or a screen that lags behind it. */
    get #settled(): App | null {
      this.#app?.screen.board.settle();
      this.#app?.screen.redraw.flush();
      return this.#app;
    }

    async #start(): Promise<void> {
      this.#starting?.abort();
      this.#starting = new AbortController();
      const attempt = { signal: this.#starting.signal, retry: () => void this.#start() };
      const app = await startApp(this, this.#root, platform, attempt);
      if (attempt.signal.aborted) app?.destroy();
      if (!app || attempt.signal.aborted) return;
      const given = JSON.stringify(optionsGivenTo(this));
      if (this.#parked && given === this.#optionsSeen) app.saves.goOn(this.#parked);
      this.#app = app;
      this.#optionsSeen = given;
      await app.startAfter();
      if (app.signal.aborted) return;
      app.screen.redraw.flush();
      app.emit("morabaraba-ready", null);
      playEarlyTap(app);
    }

    #stop(): void {
      this.#starting?.abort();
      this.#app?.destroy();
      if (this.#app) this.#parked = this.#app.saves.current;
      this.#starting = null;
      this.#app = null;
    }

    #update(): void {
      const given = optionsGivenTo(this);
      this.#settled?.appearance.update();
      if (!this.#app || JSON.stringify(given) === this.#optionsSeen) return;
      this.#optionsSeen = JSON.stringify(given);
      const { options, wrong } = readOptions(given, languageCodes(platform));
      this.#app.setOptions(options);
      reportOptions(this.#app, wrong);
      this.#app.screen.redraw.flush();
    }
  }

  mirrorAttributes(GameElement.prototype, MIRRORS);
  if (!customElements.get(TAG)) customElements.define(TAG, GameElement);
}
