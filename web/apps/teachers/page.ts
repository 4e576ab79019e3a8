import type { LoadMessages } from "../../i18n/catalogue.ts";
import { loadWords, type Words } from "../../i18n/words.ts";
import type { Language } from "../../shell/platform.ts";
import { button, type Child, el, fill, setAttribute } from "../../ui/dom.ts";
import { icon } from "../../ui/icons.ts";
import { addressWith, keepInAddress } from "./address.ts";
import type { Choices } from "./choices.ts";
import { dropDown, languageEntries } from "./drop-down.ts";
import type { Page, Place } from "./place.ts";
import { PLACES } from "./places.ts";

function placeInAddress(): Place {
  const wanted = new URLSearchParams(location.search).get("place");
  return PLACES.find(({ id }) => id === wanted) ?? PLACES[0];
}

/** The banner, and under it the place that the address names. */
export class TeachersPage implements Page {
  private readonly built = new Map<Place, Promise<HTMLElement>>();
  private readonly tabs = new Map<Place, HTMLElement>();
  private main = el("main");

  constructor(
    readonly words: Words,
    readonly choices: Choices,
    readonly languages: readonly Language[],
    private readonly fetchMessages: LoadMessages,
  ) {}

  readonly wordsFor = (code: string): Promise<Words> => loadWords(this.fetchMessages, code);

  readonly linkTo = (id: string, ...label: Child[]): HTMLAnchorElement => {
    const link = el("a", { href: `?place=${id}&lang=${this.words.code}` }, ...label);
    link.addEventListener("click", (event) => {
      if (event.ctrlKey || event.metaKey || event.shiftKey) return;
      event.preventDefault();
      if (placeInAddress().id !== id) history.pushState(null, "", addressWith(this.choices, { place: id }));
      void this.showPlace().then(() => link.isConnected || this.tabs.get(placeInAddress())?.focus());
    });
    return link;
  };

  async show(): Promise<void> {
    document.title = this.words.say("teachers.title");
    document.documentElement.lang = this.words.code;
    fill(document.body, this.banner(), this.main);
    keepInAddress(this.choices);
    addEventListener("popstate", () => void this.showPlace());
    await this.showPlace();
  }

  private banner(): HTMLElement {
    const { words, languages, choices } = this;
    const src = document.querySelector<HTMLLinkElement>("link[rel=icon]")?.href;
    const setLanguage = (lang: string): void => location.assign(addressWith(choices, { lang }));
    for (const place of PLACES)
      this.tabs.set(place, this.linkTo(place.id, icon(place.icon), place.label(words)));
    return el(
      "header",
      { class: "banner" },
      el(
        "div",
        { class: "masthead" },
        el("a", { href: "index.html" }, el("img", { src, alt: "" }), words.say("game.name")),
        dropDown(words.say("tool.language"), languageEntries(languages), words.code, setLanguage),
      ),
      el("h1", {}, words.say("teachers.title")),
      el("p", {}, words.say("teachers.intro")),
      words.code !== "en" && el("small", {}, words.say("language.note")),
      el("nav", { class: "places" }, ...this.tabs.values()),
    );
  }

  private async showPlace(): Promise<void> {
    const place = placeInAddress();
    for (const [other, tab] of this.tabs) setAttribute(tab, "aria-current", other === place ? "page" : null);
    const building = this.built.get(place) ?? this.build(place);
    this.built.set(place, building);
    const main = await building.catch(() => this.notLoaded());
    if (place !== placeInAddress() || main === this.main) return;
    this.main.replaceWith(main);
    this.main = main;
  }

  private async build(place: Place): Promise<HTMLElement> {
    const { build } = await place.load();
    return el("main", { class: `${place.id}-place` }, ...build(this));
  }

  /** A browser remembers a module that failed, so only a reload tries again. */
  private notLoaded(): HTMLElement {
    const retry = button(this.words.say("problem.retry"), () => location.reload());
    return el(
      "main",
      {},
      el("div", { class: "offer" }, el("p", { role: "alert" }, this.words.say("problem.loading")), retry),
    );
  }
}
