import { readFileSync } from "node:fs";
import { po } from "gettext-parser";
import { afterEach, expect, test, vi } from "vitest";
import { LANGUAGE_CODES } from "../../scripts/build/messages.ts";
import { translationSources } from "../../scripts/build/translation-sources.ts";
import { listSentences } from "../../web/apps/teachers/translate/listing.ts";
import { sentencesOf } from "../../web/apps/teachers/translate/sources.ts";
import {
  addCorrections,
  correctionsAttribute,
  correctionsIn,
  keepCorrection,
} from "../../web/apps/teachers/translate/stored.ts";
import { writePo } from "../../web/apps/teachers/translate/write-po.ts";
import { CORRECTIONS_FORMAT, correct, loadCorrections } from "../../web/content/corrections.ts";
import { givenOptions } from "../../web/content/read-options.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { newDevice } from "../support/device.ts";
import { messagesIn, wordsIn } from "../support/words.ts";

const FILE = readFileSync("tests/fixtures/stored/corrections-v1.json", "utf8");
const corrections = decode(CORRECTIONS_FORMAT, FILE);
const sources = translationSources();
const english = messagesIn("en");
const zulu = wordsIn("zu");
const sentencesIn = (code: string) => sentencesOf(sources, code, english, messagesIn(code));
const zuluSentences = sentencesIn("zu");

afterEach(() => void vi.unstubAllGlobals());

test("version 1 corrects its own language's sentences, and no others", () => {
  const { words, refused } = correct(zulu, corrections);
  expect(words.catalogue).toEqual({ ...zulu.catalogue, ...JSON.parse(FILE).messages.zu });
  expect(words.say("note.countdown", { count: 3 })).toBe("Kusele imizuliswano e-3");
  expect(refused).toEqual([]);
});

test.each([
  "",
  " ",
  "Izinga",
  "Izinga {izinga}",
  "{level",
  "{level} {x}",
  { one: "Izinga", other: "{level}" },
])("the correction %j is refused by name, and the rest is used", (text) => {
  const given = { messages: { zu: { "new.level": text, "tool.menu": "Uhlu", "no.such.key": "" } } };
  const { words, problem } = correct(zulu, given);
  expect(words.catalogue).toEqual({ ...zulu.catalogue, "tool.menu": "Uhlu" });
  expect(problem).toMatch(/: new\.level\.$/);
});

test.each([
  ["a file as Notepad saves it", new Response(`\ufeff${FILE}\r\n`), corrections],
  ["an error page", new Response(FILE, { status: 404 }), null],
  ["a cut file", new Response(FILE.slice(0, -2)), null],
  ["a newer file", new Response(FILE.replace(":1", ":2")), null],
  ["a number for a sentence", new Response(FILE.replace('"Uhlu"', "7")), null],
  ["a file over the limit", new Response(FILE.padEnd(2_000_001)), null],
])("loading %s", async (_, response, loaded) => {
  vi.stubGlobal("fetch", async () => response);
  expect(await loadCorrections("messages.json")).toEqual(loaded);
});

test("a link cannot choose the game's words", () => {
  const element = { getAttribute: (name) => (name === "messages" ? "ours.json" : null) };
  expect(givenOptions(element, "?messages=theirs.json&MESSAGES=theirs.json")).toEqual({
    messages: "ours.json",
  });
});

test("two tabs keep each other's corrections, a file replaces none, and a download carries them all", async () => {
  const device = newDevice();
  const [one, other] = [await device.openTab(null), await device.openTab(null)];
  expect(correctionsAttribute(one.store)).toEqual({});
  keepCorrection(one.store, "zu", "tool.menu", "100% “Imenyu” #1");
  keepCorrection(other.store, "st", "tool.menu", "Lenane");
  keepCorrection(other.store, "zu", "tool.undo", "Buyela");
  keepCorrection(other.store, "st", "tool.menu");
  await device.settle(one, other);
  addCorrections(one.store, corrections);
  const { af, zu } = corrections.messages;
  const all = { messages: { af, zu: { ...zu, "tool.menu": "100% “Imenyu” #1", "tool.undo": "Buyela" } } };
  expect(correctionsIn(one.store)).toEqual(all);
  expect(await loadCorrections(correctionsAttribute(one.store).messages)).toEqual(all);
});

test("the list has the unchecked first, and is searched in both languages without accents", () => {
  const keysFor = (search: string, own = {}, sentences = zuluSentences) =>
    listSentences(sentences, own, search).map(({ key }) => key);
  const unchecked = zuluSentences.map((sentence) => ({ ...sentence, status: "unchecked" }));
  const [first, ...rest] = keysFor("", {}, unchecked);
  expect(rest).toHaveLength(Object.keys(english).length - 1);
  expect(keysFor("", { [first]: english[first] }, unchecked)).toEqual([...rest, first]);
  expect(keysFor("DASSIE")).toEqual(["animal.1"]);
  expect(keysFor("tshwene’s", { "animal.6": "Tšhwene's" })).toEqual(["animal.6"]);
});

const entriesOf = (text: string) => po.parse(Buffer.from(text)).translations;

test.each(LANGUAGE_CODES.filter((code) => code !== "en"))(
  "%s is written back as it is in locales/",
  (code) => {
    const written = entriesOf(writePo(sources.languages[code].head, sentencesIn(code), {}));
    expect(written).toMatchObject(entriesOf(readFileSync(`locales/${code}.po`, "utf8")));
  },
);

test("in the file to send back, only corrected entries change, and they lose the mark", () => {
  const { head } = sources.languages.zu;
  const own = { ...corrections.messages.zu, "tool.menu": 'A "b" \\ c\u0007d\ne', "new.level": "broken" };
  const {
    "tool.menu": menu,
    "note.countdown": countdown,
    ...others
  } = entriesOf(writePo(head, zuluSentences, own));
  expect(menu.Menu).toEqual({ msgctxt: "tool.menu", msgid: "Menu", msgstr: ['A "b" \\ c d\ne'] });
  const [{ msgstr, comments }] = Object.values(countdown);
  expect(msgstr).toEqual(Object.values(own["note.countdown"]));
  expect(comments).toEqual({ extracted: sources.notes["note.countdown"] });
  expect(entriesOf(writePo(head, zuluSentences, {}))).toMatchObject(others);
});
