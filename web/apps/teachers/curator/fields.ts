import { IDLE_SECONDS, LONGEST_HEADING } from "../../../content/read-options.ts";
import { MOST, type OwnCard, PIN } from "../../../content/story/exhibit.ts";
import type { Language } from "../../../i18n/catalogue.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el, fill, setText } from "../../../ui/dom.ts";
import { checkbox, fieldset, radios } from "../../../ui/fields.ts";
import { dropDown, languageEntries } from "../drop-down.ts";
import { COLOUR_NAMES, type Colours, checkColours, mendColours, SCHEMES } from "./colours.ts";
import { type Draft, SCREENS, type Screen } from "./draft.ts";
import { pictureField } from "./pictures.ts";

const IDLE_STEPS = [15, 30, IDLE_SECONDS.usual, 120, 300, 600];

export interface Desk {
  readonly words: Words;
  readonly languages: readonly Language[];
  readonly draft: Draft;
  change(changes: Partial<Draft>): void;
}

const field = (label: string, ...children: Child[]): HTMLElement =>
  el("label", { class: "field" }, el("b", {}, label), ...children);

/** Says how much room is used, because a browser cuts a paste that is too long without a word. */
function textField(
  label: string,
  value: string,
  most: number,
  change: (text: string) => void,
  rows = 1,
): HTMLElement {
  const box =
    rows > 1
      ? el("textarea", { maxlength: most, rows }, value)
      : el("input", { type: "text", maxlength: most, value });
  const used = el("small", { class: "used", "aria-hidden": "true" });
  const count = (): void =>
    setText(used, box.value.length > most * 0.7 ? `${box.value.length} / ${most}` : "");
  box.addEventListener("input", () => {
    count();
    change(box.value);
  });
  count();
  return field(label, box, used);
}

function colourFields(desk: Desk): HTMLElement {
  const { words } = desk;
  const pickers = COLOUR_NAMES.map((name) => ({ name, input: el("input", { type: "color" }) }));
  const checks = el("ul", { class: "checks" });
  const verdict = el("p", { role: "status" });
  const show = (): void => {
    const { colours } = desk.draft;
    const results = checkColours(colours);
    const allPass = results.every(({ passes }) => passes);
    for (const { name, input } of pickers) input.value = colours[name];
    const items = results.map(({ name, ratio, least, passes }) => {
      const values = { ratio: (Math.floor(ratio * 10) / 10).toFixed(1), least };
      const text = `${passes ? "✓" : "✗"} ${words.say(`curator.check.${name}`)}`;
      return el(
        "li",
        { class: !passes && "fails" },
        text,
        el("span", {}, words.say("curator.ratio", values)),
      );
    });
    fill(checks, ...items);
    setText(verdict, words.say(allPass ? "curator.contrast.good" : "curator.contrast.poor"));
    mend.hidden = allPass;
  };
  const set = (colours: Colours): void => {
    desk.change({ colours });
    show();
  };
  const mend = button(words.say("curator.mend"), () => {
    set(mendColours(desk.draft.colours));
    pickers[0]?.input.focus();
  });
  for (const { name, input } of pickers)
    input.addEventListener("input", () => set({ ...desk.draft.colours, [name]: input.value }));
  const schemes = (Object.keys(SCHEMES) as (keyof typeof SCHEMES)[]).map((name) => {
    const { background, text, board } = SCHEMES[name];
    const choice = button(words.say(`curator.scheme.${name}`), () => set(SCHEMES[name]));
    Object.assign(choice.style, { background, color: text, borderBottom: `0.4rem solid ${board}` });
    return choice;
  });
  show();
  return fieldset(
    words.say("settings.theme"),
    el("div", { class: "schemes" }, ...schemes),
    el(
      "div",
      { class: "pickers" },
      ...pickers.map(({ name, input }) => el("label", {}, input, words.say(`curator.colour.${name}`))),
    ),
    checks,
    el("div", { class: "action" }, verdict, mend),
  );
}

export function lookFields(desk: Desk): Child[] {
  const { words, draft, change } = desk;
  const screens = (Object.keys(SCREENS) as Screen[]).map((value) => ({
    value,
    label: words.say(`curator.screen.${value}`),
  }));
  return [
    fieldset(
      words.say("curator.screen"),
      radios(screens, draft.screen, (screen) => change({ screen })),
    ),
    textField(words.say("teachers.heading"), draft.heading, LONGEST_HEADING, (heading) =>
      change({ heading }),
    ),
    textField(words.say("curator.credit"), draft.credit, MOST.credit, (credit) => change({ credit })),
    pictureField(words, "logo", draft.logo, (logo) => change({ logo })),
    colourFields(desk),
  ];
}

export function cardFields(desk: Desk): Child[] {
  const { words, languages } = desk;
  const list = el("div", { class: "own-cards" });
  const entries = [{ value: "", label: words.say("curator.every-language") }, ...languageEntries(languages)];
  const editor = (card: OwnCard, nth: number): HTMLElement => {
    const name = words.say("curator.card", { number: nth + 1 });
    const edit = (changes: Partial<OwnCard>): void =>
      desk.change({
        cards: desk.draft.cards.map((one, index) => (index === nth ? { ...one, ...changes } : one)),
      });
    const remove = (): void => {
      const gone = desk.draft.cards[nth];
      show(
        desk.draft.cards.filter((_, index) => index !== nth),
        gone,
      );
      undo.focus();
    };
    return el(
      "section",
      { class: "card", "aria-label": name },
      el("h3", {}, name),
      pictureField(words, "card", card.picture, (picture) => edit({ picture })),
      textField(words.say("shelf.title"), card.title, MOST.title, (title) => edit({ title })),
      textField(words.say("curator.text"), card.text, MOST.text, (text) => edit({ text }), 5),
      dropDown(words.say("curator.shown-in"), entries, card.lang, (lang) => edit({ lang })),
      button(words.say("shelf.remove", { name }), remove),
    );
  };
  let removed: OwnCard | undefined;
  const draw = (): void => {
    const { cards } = desk.draft;
    fill(list, ...cards.map(editor));
    add.hidden = cards.length >= MOST.cards;
    undo.hidden = !removed;
  };
  const show = (cards: readonly OwnCard[], gone?: OwnCard): void => {
    removed = gone;
    desk.change({ cards });
    draw();
  };
  const append = (card: OwnCard = { title: "", text: "", picture: "", lang: "" }): void => {
    show([...desk.draft.cards, card]);
    list.lastElementChild?.querySelector<HTMLElement>("[type=text]")?.focus();
  };
  const add = button(words.say("curator.add-card"), () => append());
  const undo = button(words.say("tool.undo"), () => append(removed));
  draw();
  return [
    el("p", {}, words.say("curator.cards.help", { most: MOST.cards })),
    list,
    el("div", { class: "action" }, add, undo),
    checkbox(words.say("curator.story"), desk.draft.story, (story) => desk.change({ story })),
  ];
}

/** `problem` gives what stands in the way of a download, and goes to the field. */
export function staffFields({ words, draft, change }: Desk): { fields: Child[]; problem(): string } {
  const steps = [...new Set([...IDLE_STEPS, draft.idle])].sort((one, other) => one - other).map(String);
  const pin = el("input", { type: "text", inputmode: "numeric", autocomplete: "off", value: draft.pin });
  const warning = el("p", { role: "status", class: "fails" });
  let counts = draft.counting;
  const check = (): void => {
    const typed = pin.value.trim();
    const isFine = PIN.test(typed) || (!typed && !counts);
    setText(warning, isFine ? "" : words.say("curator.pin.wrong"));
    change({ pin: PIN.test(typed) ? typed : "", counting: counts });
  };
  pin.addEventListener("input", check);
  const counting = checkbox(words.say("curator.counting"), counts, (on) => {
    counts = on;
    check();
  });
  const idle = dropDown(
    words.say("teachers.idle"),
    steps.map((value) => ({ value, label: value })),
    String(draft.idle),
    (value) => change({ idle: Number(value) }),
  );
  return {
    fields: [
      idle,
      counting,
      field(words.say("curator.pin"), pin),
      warning,
      el("small", {}, words.say("curator.staff.help")),
    ],
    problem() {
      if (warning.textContent) pin.focus();
      return warning.textContent ?? "";
    },
  };
}
