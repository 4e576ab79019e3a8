// The two blocks in WordPress's editor. morabaraba.php writes them into the page.

import { matchLanguage } from "../../i18n/match-language.ts";
import { Words } from "../../i18n/words.ts";
import type { EditorData } from "./built.ts";

declare const BUILT: EditorData;

type Name = keyof typeof morabarabaElements;

interface Attributes {
  readonly options: Readonly<Record<string, string>>;
  readonly record: string;
}

interface Block {
  readonly attributes: Attributes;
  setAttributes(changes: Partial<Attributes>): void;
}

const RULE_SETS = ["one-shot", "tournament", "sesotho"] as const;
const LEVELS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10] as const;
/** The preview stores nothing, opens no live game and takes no style that WordPress has not checked. */
const NOT_IN_PREVIEW = ["storage", "server", "join", "style"];

const PREVIEW_HEIGHT = { game: 704, viewer: 480 };
const BOARD =
  "M2 2h20v20H2zM5.5 5.5h13v13h-13zM9 9h6v6H9zM12 2v7m0 6v7M2 12h7m6 0h7M2 2l7 7m6 6 7 7M22 2l-7 7m-6 6-7 7";

const h = wp.element.createElement;
const { PanelBody, SelectControl, TextControl, TextareaControl, ToggleControl } = wp.components;
/** WordPress escapes what an Author saves. */
const asTyped = (text: unknown = ""): string => wp.htmlEntities.decodeEntities(String(text));

const codes = BUILT.languages.map(({ code }) => code);
const code = matchLanguage([document.documentElement.lang], codes) ?? "en";
const words = new Words(code, BUILT.languages[codes.indexOf(code)]?.messages ?? {});

function preview(name: Name, { options, record }: Attributes): unknown {
  const { script, options: known } = morabarabaElements[name];
  // A document with no window, in which nothing loads or runs.
  const page = document.implementation.createHTMLDocument();
  const element = page.createElement(`morabaraba-${name}`);
  for (const option of known.filter((one) => one in options && !NOT_IN_PREVIEW.includes(one)))
    element.setAttribute(option, asTyped(options[option]));
  element.setAttribute("storage", "off");
  element.textContent = asTyped(record);
  page.body.style.margin = "0";
  page.body.append(element, Object.assign(page.createElement("script"), { src: script }));
  return h("iframe", {
    title: words.say("game.name"),
    srcDoc: `<!doctype html>${page.documentElement.outerHTML}`,
    tabIndex: -1,
    // A press selects the block.
    style: {
      display: "block",
      width: "100%",
      height: PREVIEW_HEIGHT[name],
      border: 0,
      pointerEvents: "none",
    },
  });
}

function settings(name: Name, { attributes: { options }, setAttributes }: Block): unknown {
  const set = (option: string, value: string): void => {
    const { [option]: _, ...others } = options;
    setAttributes({ options: value ? { ...others, [option]: value } : others });
  };
  const field = (option: string, label: string) => ({
    label,
    value: asTyped(options[option]),
    onChange: (value: string) => set(option, value),
  });
  const select = (option: string, label: string, entries: string[][]): unknown =>
    h(SelectControl, {
      ...field(option, label),
      options: entries.map(([value, label]) => ({ value, label })),
    });

  const ruleSets = RULE_SETS.map((rules) => [rules, words.say(`rule-set.${rules}`)]);
  const levels = LEVELS.map((level) => [
    String(level),
    `${words.say("new.level", { level })}: ${words.say(`animal.${level}`)}`,
  ]);
  const usual = {
    game: [
      select("rules", words.say("tool.rules"), ruleSets),
      select("opponent", words.say("new.opponent"), [
        ["", words.say("seat.computer")],
        ["human", words.say("new.opponent.human")],
      ]),
      select("level", words.say("seat.computer"), levels),
      h(TextControl, field("heading", words.say("teachers.heading"))),
    ],
    viewer: [
      h(ToggleControl, {
        label: words.say("viewer.play"),
        checked: "controls" in options,
        onChange: (on: boolean) => set("controls", on ? "on" : ""),
      }),
    ],
  };
  const languages = [["", "—"], ...BUILT.languages.map((language) => [language.code, language.name])];
  const language = select("lang", words.say("tool.language"), languages);
  // Any option can be typed here, such as house rules, under the name that the docs give it.
  const all = morabarabaElements[name].options.map((option) => h(TextControl, field(option, option)));
  return h(
    wp.blockEditor.InspectorControls,
    null,
    h(PanelBody, { title: words.say("teachers.choose") }, ...usual[name], language),
    h(PanelBody, { title: words.say("teachers.more"), initialOpen: false }, ...all),
  );
}

function edit(name: Name, block: Block): unknown {
  const { attributes, setAttributes } = block;
  const record = h(TextareaControl, {
    label: words.say("share.record"),
    value: asTyped(attributes.record),
    placeholder: "1. b2 d6 2. e5",
    onChange: (text: string) => setAttributes({ record: text }),
  });
  return h(
    "div",
    wp.blockEditor.useBlockProps(),
    settings(name, block),
    name === "viewer" && record,
    preview(name, attributes),
  );
}

const TITLES = {
  game: words.say("game.name"),
  viewer: `${words.say("game.name")}: ${words.say("share.record")}`,
};

for (const name of ["game", "viewer"] as const) {
  wp.blocks.registerBlockType(`morabaraba/${name}`, {
    title: TITLES[name],
    icon: h("svg", { viewBox: "0 0 24 24" }, h("path", { d: BOARD, fill: "none", stroke: "currentColor" })),
    keywords: ["morabaraba", "umlabalaba"],
    edit: (block: Block) => edit(name, block),
  });
}
