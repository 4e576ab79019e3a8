import { Store } from "../../../platform/storage/store.ts";
import { button, type Child, el, fill, setText } from "../../../ui/dom.ts";
import { download } from "../../../ui/hand-over.ts";
import type { Page } from "../place.ts";
import { step } from "../step.ts";
import { singleFile } from "../take-away/downloads.ts";
import { type Attributes, unescapeMarkup } from "../take-away/snippets.ts";
import { checkColours } from "./colours.ts";
import { attributesOf, DRAFT_FORMAT, type Draft, draftOf, FRESH_DRAFT, SCREENS } from "./draft.ts";
import { cardFields, type Desk, lookFields, staffFields } from "./fields.ts";
import { fileButton } from "./pictures.ts";
import { Preview } from "./preview.ts";

const DRAFT = "exhibit-draft";
/** What an exhibit takes from the place for the game. */
const GAME_OPTIONS = [
  "rules",
  "opponent",
  "level",
  "side",
  "clock",
  "pieces",
  "lang",
  "languages",
  "lesson",
  "puzzle",
  "hints",
  "sound",
] as const;

/** The attributes of the game in a download. Only that tag is read, so nothing in the file runs or loads. */
function attributesIn(html: string): Record<string, string> {
  const tag = /<main><morabaraba-game page[^>]*>/.exec(html)?.[0] ?? "";
  const written = [...tag.matchAll(/ ([\w-]+)="([^"]*)"/g)];
  return Object.fromEntries(written.map(([, name, value = ""]) => [name, unescapeMarkup(value)]));
}

/** Where a curator makes an exhibit: its look, its cards and its staff screen. */
export function build(page: Page): Child[] {
  const { words, choices, languages } = page;
  const store = new Store(() => true);
  const saved = store.read(DRAFT, DRAFT_FORMAT);
  let draft = (saved && draftOf(saved.attributes)) ?? FRESH_DRAFT;
  let problem = (): string => "";
  const preview = new Preview(words.say("teachers.preview"));
  const unsaved = el("p", { role: "status", class: "fails" });
  const result = el("span", { role: "status" });
  const holders = {
    look: el("div", { class: "step" }),
    cards: el("div", { class: "step" }),
    staff: el("div", { class: "step" }),
  };

  const withGame = (own: Draft): Attributes => {
    const game = Object.entries(choices.attributes).filter(([name]) =>
      GAME_OPTIONS.some((one) => one === name),
    );
    return Object.fromEntries([...game, ...Object.entries(attributesOf(own))].filter(([, value]) => value));
  };
  const showPreview = (): void => {
    const lang = choices.options.languages.includes(words.code) ? words.code : "";
    preview.show({ lang, ...withGame({ ...draft, counting: false }) }, SCREENS[draft.screen]);
    setText(result, "");
  };
  const desk: Desk = {
    words,
    languages,
    get draft() {
      return draft;
    },
    change(changes) {
      draft = { ...draft, ...changes };
      const kept = store.write(DRAFT, DRAFT_FORMAT, { attributes: attributesOf(draft) });
      setText(unsaved, kept ? "" : words.say("shelf.unsaved"));
      showPreview();
    },
  };
  const drawFields = (): void => {
    const staff = staffFields(desk);
    problem = staff.problem;
    fill(holders.look, ...lookFields(desk));
    fill(holders.cards, ...cardFields(desk));
    fill(holders.staff, ...staff.fields);
  };

  const save = async (): Promise<string> => {
    if (problem()) return problem();
    const file = await singleFile(withGame(draft)).catch(() => null);
    if (!file) return words.say("teachers.not-downloaded");
    download(file.name, file);
    const isPoor = checkColours(draft.colours).some(({ passes }) => !passes);
    return `${words.say("teachers.downloaded", { name: file.name })} ${isPoor ? words.say("curator.contrast.poor") : ""}`;
  };
  const reopen = async (file: File): Promise<string | null> => {
    const attributes = attributesIn(await file.text());
    const opened = draftOf(attributes);
    if (!opened) return words.say("shelf.unreadable", { name: file.name });
    if (draft !== FRESH_DRAFT && !confirm(words.say("curator.replace", { name: file.name }))) return null;
    for (const name of GAME_OPTIONS) choices.set(name, attributes[name] ?? "");
    desk.change(opened);
    drawFields();
    return null;
  };
  const get = button(
    words.say("teachers.file.get"),
    () => void save().then((text) => setText(result, text)),
    "primary",
  );

  drawFields();
  choices.follow(showPreview);
  return [
    step("choose", words.say("curator.look"), holders.look, unsaved),
    step(
      "try",
      words.say("teachers.preview"),
      preview.element,
      el("p", {}, page.linkTo("game", words.say("curator.game"))),
    ),
    step("take", words.say("curator.cards"), holders.cards),
    step("staff", words.say("curator.staff"), holders.staff),
    step(
      "install",
      words.say("teachers.take"),
      el(
        "div",
        { class: "card" },
        el("p", {}, words.say("curator.file.help")),
        el("code", {}, "chromium --kiosk --disable-pinch --overscroll-history-navigation=0 morabaraba.html"),
        el("div", { class: "action" }, get, result),
      ),
      el("div", { class: "action" }, ...fileButton(words, words.say("curator.reopen"), ".html", reopen)),
    ),
  ];
}
