import { type Card, cardsOf, cardView, creditView, pictureOf } from "../../content/story/cards.ts";
import type { Exhibit } from "../../content/story/exhibit.ts";
import { type Child, el, fill, focusedNear, setAttribute } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import type { Host } from "./host.ts";
import { onTouch } from "./touch.ts";

/** Time enough to read the longest card slowly. */
const CARD_MS = 20_000;

/** The title, the story cards and the buttons of the attract screen, for the visitors on one side of it. */
export class Wing {
  readonly head = el("header");
  private readonly card = el("div", { class: "told" });
  private readonly tabs = el("div", { class: "thumbnails", role: "group" });
  readonly play: HTMLButtonElement;
  private readonly languages = el("div", { class: "languages", role: "group" });
  private readonly credit = el("footer");
  readonly element: HTMLElement;
  private cards: Card[] = [];
  private readonly timer = setInterval(() => this.turnTo(this.shown + 1), CARD_MS);

  constructor(
    private readonly host: Host,
    private readonly exhibit: Exhibit,
    private readonly far: boolean,
    private shown: number,
    /** A visitor has begun to read. */
    private readonly touched: () => void,
  ) {
    // The whole screen wakes the game, and this button with it.
    this.play = el("button", { type: "button", class: "primary wake", tabindex: far && -1 });
    const look = { class: far ? "wing far" : "wing", "aria-hidden": far && "true" };
    this.element = el("div", look, this.head, this.play, this.languages, this.tabs, this.card, this.credit);
  }

  /** Words everything afresh. */
  draw(): void {
    const { words, options, languages, ownsPage } = this.host;
    const focusedLanguage = this.languages.contains(focusedNear(this.element));
    const title = el(ownsPage ? "h1" : "h2", {}, options.heading || words.say("game.name"));
    title.classList.toggle("long", (title.textContent ?? "").length > 18);
    fill(this.head, title, el("p", {}, words.say("kiosk.tagline")));
    fill(this.play, icon("play"), words.say("kiosk.touch"));
    fill(this.credit, creditView(this.exhibit, this.width / 4));

    const offered = languages.filter(({ code }) => options.languages.includes(code));
    const choices = offered.map(({ code, name }) => {
      const choice = this.button(name, () => void this.host.chooseLanguage(code));
      choice.lang = code;
      setAttribute(choice, "aria-current", code === words.code ? "true" : null);
      return choice;
    });
    fill(this.languages, ...(choices.length > 1 ? choices : []));
    this.languages.setAttribute("aria-label", words.say("tool.language"));
    if (focusedLanguage) this.languages.querySelector<HTMLElement>("[aria-current]")?.focus();

    this.cards = cardsOf(words, this.exhibit);
    const tabs = this.cards.map(({ title, text, picture }, nth) => {
      const tab = this.button(pictureOf(picture, this.width / 6), () => {
        this.stop();
        this.turnTo(nth);
        this.host.announce([title, text]);
      });
      tab.setAttribute("aria-label", title || text || String(nth + 1));
      return tab;
    });
    fill(this.tabs, ...(tabs.length > 1 ? tabs : []));
    this.tabs.setAttribute("aria-label", words.say("about.title"));
    this.turnTo(this.shown);
  }

  /** The cards no longer turn by themselves. */
  stop(): void {
    clearInterval(this.timer);
  }

  /** No less than a card's. */
  private get width(): number {
    const { offsetWidth, offsetHeight } = this.host.frame.element;
    return Math.max(320, Math.min(offsetWidth, offsetHeight));
  }

  private button(label: Child, run: () => void): HTMLButtonElement {
    const button = el("button", { type: "button", class: "plain", tabindex: this.far && -1 }, label);
    onTouch(button, () => {
      this.touched();
      run();
    });
    return button;
  }

  private turnTo(nth: number): void {
    this.shown = nth % this.cards.length;
    const card = this.cards[this.shown];
    if (card) fill(this.card, cardView(card, "h2", this.width));
    for (const [index, tab] of [...this.tabs.children].entries()) {
      setAttribute(tab, "aria-current", index === this.shown ? "true" : null);
    }
  }
}
