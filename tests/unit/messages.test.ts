import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { LANGUAGE_CODES, readEntries, readLanguage, TEACHERS_KEYS } from "../../scripts/build/messages.ts";
import { matchLanguage } from "../../web/i18n/match-language.ts";
import { Words } from "../../web/i18n/words.ts";
import { messagesIn } from "../support/words.ts";

const english = messagesIn("en");
const source = readEntries("en");

describe.each(LANGUAGE_CODES)("%s", (code) => {
  const catalogue = messagesIn(code);

  test("shows translators today's English, and its notes", () => {
    const sourceOf = (entry) => [entry?.msgid, entry?.msgid_plural, entry?.comments?.extracted];
    for (const [key, entry] of readEntries(code))
      expect(sourceOf(entry), key).toEqual(sourceOf(source.get(key)));
  });

  test("tells dark's messages from light's", () => {
    const pairs = Object.keys(english).filter((key) => key.endsWith(".dark"));
    expect(pairs.filter((key) => catalogue[key] === catalogue[key.replace(/dark$/, "light")])).toEqual([]);
  });
});

test.each(["af", "nso", "pt", "st", "tn", "xh", "zu"])("%s lacks no sentence", (code) => {
  const translated = [...readEntries(code)].filter(([, { msgstr }]) => msgstr.every((form) => form.trim()));
  expect(translated.map(([key]) => key)).toEqual(Object.keys(english));
});

describe("a new language", () => {
  const entry = (key: string, text: string) => `msgctxt "${key}"\nmsgid "English"\nmsgstr "${text}"\n\n`;
  const NAME = entry("language.name", "Русский");
  function read(entries: string) {
    const folder = mkdtempSync(join(tmpdir(), "locales-"));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    writeFileSync(
      join(folder, "ru.po"),
      `msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n\n${entries}`,
    );
    return readLanguage("ru", folder);
  }

  test("is one file, and falls back to English where it is silent", () => {
    const { name, messages } = read(NAME + entry("tool.menu", "Меню") + entry("tool.undo", ""));
    expect(name).toBe("Русский");
    expect(messages).toEqual({ ...english, "language.name": "Русский", "tool.menu": "Меню" });
  });

  test("has plural forms of its own", () => {
    const forms = ["ход", "хода", "ходов"].map((word, index) => `msgstr[${index}] "{count} ${word}"\n`);
    const { messages } = read(
      `${NAME}msgctxt "note.countdown"\nmsgid "a"\nmsgid_plural "b"\n${forms.join("")}`,
    );
    const said = [21, 3, 5].map((count) => new Words("ru", messages).say("note.countdown", { count }));
    expect(said).toEqual(["21 ход", "3 хода", "5 ходов"]);
  });

  test.each(["Уровень", "{уровень}", "{level", "{level} {more}", "{level}}"])(
    "is refused for “%s”",
    (text) => {
      expect(() => read(NAME + entry("new.level", text))).toThrow(`new.level: “${text}” must have {level}.`);
    },
  );

  test("must name itself", () => expect(() => read("")).toThrow("language.name"));
});

function sourceIn(folders: string[]) {
  return folders
    .flatMap((folder) => readdirSync(folder, { recursive: true }).map((path) => `${folder}/${path}`))
    .filter((path) => /\.tsx?$/.test(path) && !/generated.(?!.*\.d\.ts)/.test(path))
    .map((path) => readFileSync(path, "utf8"))
    .join("\n");
}

test("the game says nothing that only the teachers' page downloads", () => {
  const said = sourceIn(["web/features", "web/shell", "web/game", "web/elements"]).matchAll(
    /say\(\s*["`]([\w.-]+)/g,
  );
  expect([...said].map(([, key]) => key).filter((key) => TEACHERS_KEYS.test(key))).toEqual([]);
});

test("every message is used", () => {
  const source = sourceIn(["web", "scripts"]);
  const literals = new Set(
    [...source.matchAll(/"([\w.-]+)"|([\w]+):/g)].map(([, text, name]) => text ?? name),
  );
  // A key may be built, as in `prompt.place.${side}`; each part filled in must then be a name in the source.
  const builders = [...source.matchAll(/`([a-z-]+\.[\w.-]*\$\{[^`]*)`/g)].map(
    ([, text]) =>
      new RegExp(
        `^${text
          .replace(/\$\{[^}]*\}/g, "*")
          .replaceAll(".", "\\.")
          .replaceAll("*", "([^.]+)")}$`,
      ),
  );
  const isKnown = (part: string) => literals.has(part) || /^\d+$/.test(part);
  const isBuilt = (key: string) => builders.some((builder) => builder.exec(key)?.slice(1).every(isKnown));
  const unused = Object.keys(english).filter((key) => !literals.has(key) && !isBuilt(key));
  expect(unused).toEqual([]);
});

test("placeholders are filled once, and counts choose their form", () => {
  const words = new Words("en", english);
  expect(words.say("note.countdown", { count: 1 })).toBe("Draw in 1 move");
  expect(words.say("note.countdown", { count: 2 })).toBe("Draw in 2 moves");
  expect(words.say("told.slide.dark", { from: "{to} $&", to: "d3" })).toBe("Dark slides from {to} $& to d3.");
});

test("a wish with a region, or in another case, finds its language", () => {
  const offered = ["en", "st", "nso", "pt"];
  expect(matchLanguage(["st-LS"], offered)).toBe("st");
  expect(matchLanguage([null, "fr", "PT_mz", "en"], offered)).toBe("pt");
  expect(matchLanguage(["ns", "sto"], offered)).toBeNull();
});
