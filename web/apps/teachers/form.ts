import { LESSON_IDS } from "../../content/lesson-ids.ts";
import { IDLE_SECONDS, LONGEST_HEADING, type OptionName } from "../../content/read-options.ts";
import { rulesFields } from "../../content/rules-fields.ts";
import { TOP_LEVEL } from "../../core/levels.ts";
import { writeRules } from "../../core/rules.ts";
import { SIDES } from "../../core/sides.ts";
import { writeTimeControl } from "../../game/time-control.ts";
import type { Language } from "../../i18n/catalogue.ts";
import type { Words } from "../../i18n/words.ts";
import { THEMES } from "../../platform/storage/settings.ts";
import { el } from "../../ui/dom.ts";
import { checkbox, fieldset, radios } from "../../ui/fields.ts";
import { clockField, dropDown, languageEntries } from "./drop-down.ts";
import type { Choices } from "./frame/choices.ts";

const IDLE_STEPS = [15, 30, IDLE_SECONDS.usual, 120, 300, 600];

/** The fields for every option that a teacher or curator may want. */
export class Form {
  constructor(
    private readonly words: Words,
    private readonly choices: Choices,
    private readonly languages: readonly Language[],
  ) {}

  fields(): HTMLElement[] {
    const { words, choices } = this;
    const anyLanguage = { value: "", label: words.say("teachers.any-language") };
    const languages = [anyLanguage, ...languageEntries(this.languages)];
    return [
      rulesFields(words, choices.options.rules, (rules) => choices.set("rules", writeRules(rules))),
      ...this.seating(),
      dropDown(words.say("tool.language"), languages, choices.options.lang ?? "", this.setter("lang")),
      this.opening(),
      this.museum(),
      this.more(),
    ];
  }

  private seating(): HTMLElement[] {
    const { words, choices } = this;
    const { opponent, level, side } = choices.options;
    const opponents = [
      { value: "computer", label: words.say("seat.computer") },
      { value: "human", label: words.say("new.opponent.human") },
    ];
    const levels = Array.from({ length: TOP_LEVEL }, (_, index) => ({
      value: String(index + 1),
      label: words.say("new.level", { level: index + 1 }),
    }));
    const sides = SIDES.map((value) => ({ value, label: words.say(`side.${value}`) }));
    const who = radios(opponents, opponent, this.setter("opponent"));
    const againstComputer = el(
      "div",
      { class: "pair" },
      dropDown(words.say("seat.computer"), levels, String(level ?? 1), this.setter("level")),
      dropDown(words.say("new.side"), sides, side, this.setter("side")),
      el("small", {}, words.say("new.level.help")),
    );
    choices.follow(() => {
      // A table top changes the usual opponent.
      const { opponent } = choices.options;
      for (const input of who.querySelectorAll("input")) input.checked = input.value === opponent;
      againstComputer.hidden = opponent !== "computer";
    });
    return [fieldset(words.say("new.opponent"), who), againstComputer];
  }

  private opening(): HTMLElement {
    const { words, choices } = this;
    const { lesson, puzzle } = choices.options;
    const lessons = LESSON_IDS.map((value) => ({ value, label: words.say(`lesson.${value}`) }));
    const entries = [
      { value: "", label: words.say("teachers.open-on.game") },
      { value: "daily", label: words.say("puzzle.daily") },
      { label: words.say("learn.lessons"), entries: lessons },
    ];
    return dropDown(words.say("teachers.open-on"), entries, lesson ?? puzzle ?? "", (value) => {
      choices.set("puzzle", value === "daily" ? value : "");
      choices.set("lesson", value === "daily" ? "" : value);
    });
  }

  private museum(): HTMLElement {
    const { words, choices } = this;
    const { idle, layout } = choices.options;
    const steps = [...new Set([...IDLE_STEPS, idle])].sort((a, b) => a - b).map(String);
    const entries = steps.map((value) => ({ value, label: value }));
    const idleField = dropDown(words.say("teachers.idle"), entries, String(idle), this.setter("idle"));
    choices.follow(() => {
      idleField.hidden = !choices.options.kiosk;
    });
    return fieldset(
      words.say("teachers.museum"),
      this.switchFor("kiosk", words.say("teachers.kiosk")),
      idleField,
      checkbox(words.say("teachers.tabletop"), layout === "tabletop", (on) =>
        choices.set("layout", on ? "tabletop" : "upright"),
      ),
    );
  }

  private more(): HTMLElement {
    const { words, choices } = this;
    const { heading, theme, pieces, clock } = choices.options;
    const kinds = (["cows", "stones"] as const).map((value) => ({
      value,
      label: words.say(value === "cows" ? "seat.herd" : "settings.pieces.stones"),
    }));
    const title = el("input", { type: "text", maxlength: LONGEST_HEADING, value: heading });
    title.addEventListener("input", () => choices.set("heading", title.value));
    const themes = THEMES.map((value) => ({ value, label: words.say(`settings.theme.${value}`) }));
    const neverInKiosk = [
      this.switchFor("links", words.say("teachers.links")),
      this.switchFor("storage", words.say("teachers.storage")),
    ];
    choices.follow(() => {
      for (const field of neverInKiosk) field.hidden = choices.options.kiosk;
    });
    return el(
      "details",
      { class: "more" },
      el("summary", {}, words.say("teachers.more")),
      el("label", { class: "field" }, el("b", {}, words.say("teachers.heading")), title),
      dropDown(words.say("settings.theme"), themes, theme, this.setter("theme")),
      dropDown(words.say("settings.pieces"), kinds, pieces, this.setter("pieces")),
      clockField(words, clock ? writeTimeControl(clock) : "", this.setter("clock")),
      el("small", {}, words.say("terms.clock.help")),
      this.switchFor("hints", words.say("teachers.hints")),
      this.switchFor("sound", words.say("tool.sound")),
      ...neverInKiosk,
      this.languagesOffered(),
    );
  }

  private languagesOffered(): HTMLElement {
    const { choices } = this;
    const boxes = this.languages.map(({ code, name }) => {
      const box = checkbox(name, choices.options.languages.includes(code), (on) => {
        const { languages } = choices.options;
        const offered = this.languages
          .map((language) => language.code)
          .filter((other) => (other === code ? on : languages.includes(other)));
        choices.set("languages", offered.join(","));
      });
      box.lang = code;
      choices.follow(() => {
        // The last language cannot be taken away.
        const input = box.querySelector("input");
        if (input) input.disabled = choices.options.languages.join() === code;
      });
      return box;
    });
    return fieldset(this.words.say("teachers.languages"), el("div", { class: "pair" }, ...boxes));
  }

  private switchFor(name: "kiosk" | "hints" | "sound" | "links" | "storage", label: string): HTMLElement {
    // A kiosk overrides some switches; they are on again when it is turned off.
    const { options, attributes } = this.choices;
    const on = name === "kiosk" ? options.kiosk : attributes[name] === undefined;
    return checkbox(label, on, (checked) => this.choices.set(name, checked ? "on" : "off"));
  }

  private setter(name: OptionName): (value: string) => void {
    return (value) => this.choices.set(name, value);
  }
}
