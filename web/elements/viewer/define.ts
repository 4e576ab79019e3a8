import { type Corrections, correct, loadCorrections, NO_CORRECTIONS } from "../../content/corrections.ts";
import { lineTo, type TreeNode } from "../../core/tree-nodes.ts";
import type { ReadView, View } from "../../core/view.ts";
import { tellRecordFault } from "../../game/narration/record-fault.ts";
import type { Catalogue } from "../../i18n/catalogue.ts";
import { matchLanguage } from "../../i18n/match-language.ts";
import { type Phrase, Words } from "../../i18n/words.ts";
import { addStyles, el, fill } from "../../ui/dom.ts";
import { adoptProperties, isOn, mirrorAttributes, writeAttribute } from "../mirror.ts";
import { MIRRORS } from "./attributes.ts";
import { encodeRecord, fetchRecord, writtenRecord } from "./source.ts";
import css from "./viewer.css";
import { Viewer } from "./viewer.ts";

const TAG = "morabaraba-viewer";
const DARK = "(prefers-color-scheme: dark)";
/** A board is drawn this far before it scrolls into view. */
const LOOK_AHEAD = "200px";

export interface ViewerPlatform {
  startCore(): Promise<ReadView>;
  catalogues(): Readonly<Record<string, Catalogue>>;
}

/** Defines <morabaraba-viewer>, unless another copy of the script has done so. */
export function defineViewerElement(platform: ViewerPlatform): void {
  class ViewerElement extends HTMLElement {
    // `style` and `class` can carry new colours.
    static readonly observedAttributes = [...Object.keys(MIRRORS), "style", "class"];

    readonly #root = this.attachShadow({ mode: "open", delegatesFocus: true });
    readonly #frame = el("div", { class: "game" });
    readonly #texts = new MutationObserver(() => this.#update());
    readonly #views = new IntersectionObserver(
      (seen) => this.#setInView(seen.at(-1)?.isIntersecting === true),
      {
        rootMargin: LOOK_AHEAD,
      },
    );
    #connection: AbortController | undefined;
    #loading: AbortController | undefined;
    #sourceSeen = "";
    #lookSeen = "";
    /** The game, or why there is none; null until it is known. */
    #content: View | Phrase | null = null;
    #messagesSeen = "";
    /** Null if their file failed. */
    #corrections: Corrections | null = NO_CORRECTIONS;
    #viewer: Viewer | null = null;
    #isInView = false;
    /** What the page asked for. The attribute also follows the reader's steps. */
    #askedTurn: string | null = null;
    #isReflecting = false;

    get turn(): number {
      return this.#viewer?.node.ply ?? (Number(this.#askedTurn) || 0);
    }

    set turn(turn: number) {
      writeAttribute(this, "turn", turn, "number");
    }

    connectedCallback(): void {
      adoptProperties(this, Object.keys(MIRRORS));
      addStyles(this.#root, css);
      if (!this.#frame.parentNode) this.#root.append(this.#frame);
      this.#connection = new AbortController();
      const listening = { signal: this.#connection.signal };
      matchMedia(DARK).addEventListener("change", () => this.#update(), listening);
      addEventListener("beforeprint", () => this.#viewer?.setPrinting(true), listening);
      addEventListener("afterprint", () => this.#viewer?.setPrinting(false), listening);
      // A file that could not be fetched is tried again.
      addEventListener("online", () => this.#update(typeof this.#content === "function"), listening);
      this.#texts.observe(this, { childList: true, characterData: true, subtree: true });
      this.#views.observe(this);
      queueMicrotask(() => this.#update());
    }

    disconnectedCallback(): void {
      this.#connection?.abort();
      this.#texts.disconnect();
      this.#views.disconnect();
      this.#setInView(false);
    }

    attributeChangedCallback(name: string, _: string | null, value: string | null): void {
      if (name !== "turn") {
        // Attributes that are set together take effect together.
        queueMicrotask(() => this.#update());
      } else if (!this.#isReflecting) {
        this.#askedTurn = value;
        this.#viewer?.pause();
        const node = this.#askedNode();
        if (node) this.#viewer?.show(node);
      }
    }

    #update(mustLoad = false): void {
      if (!this.isConnected) return;
      const [src, rules] = [this.#option("src"), this.#option("rules")];
      const text = src ? "" : writtenRecord(this);
      const source = JSON.stringify([src, rules, text]);
      if (mustLoad || source !== this.#sourceSeen) void this.#load(src, text, rules);
      this.#sourceSeen = source;
      void this.#followMessages();
      this.#render(false);
    }

    async #followMessages(): Promise<void> {
      const address = this.#option("messages");
      if (address === this.#messagesSeen) return;
      this.#messagesSeen = address;
      const corrections = await loadCorrections(address);
      if (address !== this.#messagesSeen) return;
      this.#corrections = corrections;
      this.#lookSeen = "";
      this.#render(false);
    }

    #option(name: string): string {
      return this.getAttribute(name)?.trim() ?? "";
    }

    async #load(src: string, text: string, rules: string): Promise<void> {
      this.#loading?.abort();
      this.#loading = new AbortController();
      const { signal } = this.#loading;
      let content: View | Phrase;
      try {
        const [read, bytes] = await Promise.all([
          platform.startCore(),
          src ? fetchRecord(src, signal) : encodeRecord(text),
        ]);
        const answer = read(bytes, rules);
        content = answer.ok ? answer.value : (words) => tellRecordFault(words, answer.problem);
      } catch (error) {
        // The browser's own words name the status, or the policy that blocked it.
        content = (words) => `${words.say("viewer.not-loaded", { file: src || "WebAssembly" })} (${error})`;
      }
      if (signal.aborted) return;
      this.#content = content;
      this.#render(true);
    }

    #render(isNewGame: boolean): void {
      const [frame, content, catalogues] = [this.#frame, this.#content, platform.catalogues()];
      const wishes = [this.lang, this.closest("[lang]")?.getAttribute("lang"), ...navigator.languages];
      const code = matchLanguage(wishes, Object.keys(catalogues)) ?? "en";
      const theme = this.#option("theme").toLowerCase();
      frame.lang = code;
      frame.dataset.theme =
        theme === "dark" || (theme !== "light" && matchMedia(DARK).matches) ? "dark" : "light";
      const pieces = /^stones$/i.test(this.#option("pieces")) ? "stones" : "cows";
      const hasControls = isOn(this.getAttribute("controls"));
      const look = String([code, pieces, hasControls]);
      if (content === null || (!isNewGame && look === this.#lookSeen)) {
        this.#viewer?.board.refreshColours();
        return;
      }
      this.#lookSeen = look;
      const { words, problem } = correct(new Words(code, catalogues[code] ?? {}), this.#corrections);
      const node = (!isNewGame && this.#viewer?.node) || this.#askedNode();
      this.#viewer?.setInView(false);
      this.#viewer = null;
      if (typeof content === "function") {
        const cause = content(words);
        fill(
          frame,
          el("p", { class: "problem", role: "alert" }, el("b", {}, words.say("viewer.problem")), " ", cause),
        );
      } else if (node) {
        this.#viewer = new Viewer(content, { words, pieces, hasControls }, node, () =>
          this.#stepped(content),
        );
        fill(frame, this.#viewer.element);
        this.#setInView(this.#isInView);
        if (this.hasAttribute("turn")) this.#reflectTurn();
      }
      if (problem) frame.append(el("p", { class: "problem", role: "alert" }, problem));
    }

    /** The node of the main line that `turn` asks for: without a number, the last. */
    #askedNode(): TreeNode | undefined {
      const main =
        typeof this.#content === "object" ? this.#content?.nodes.filter((node) => node.isMain) : [];
      return main?.[Math.max(0, Number.parseInt(this.#askedTurn ?? "", 10))] ?? main?.at(-1);
    }

    #setInView(isInView: boolean): void {
      this.#isInView = isInView;
      this.#viewer?.setInView(isInView);
    }

    #reflectTurn(): void {
      this.#isReflecting = true;
      this.setAttribute("turn", String(this.turn));
      this.#isReflecting = false;
    }

    #stepped(view: View): void {
      this.#reflectTurn();
      const detail = { turn: this.turn, moves: this.#viewer ? lineTo(view, this.#viewer.node) : [] };
      this.dispatchEvent(new CustomEvent("morabaraba-step", { detail, bubbles: true, composed: true }));
    }
  }

  mirrorAttributes(ViewerElement.prototype, MIRRORS);
  if (!customElements.get(TAG)) customElements.define(TAG, ViewerElement);
}
