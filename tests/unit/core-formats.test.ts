import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { readLink, writeLink } from "../../web/core/links.ts";
import { MAX_RECORD_BYTES, readRecord, writeRecord } from "../../web/core/records.ts";
import { resolveRules } from "../../web/core/rules.ts";
import { accepted, gameOf, refused, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

const fixture = (path: string) => readFileSync(new URL(`../fixtures/${path}`, import.meta.url), "utf8");

test("a version 1 record is read from text or bytes, and written unchanged", () => {
  const text = fixture("records/version-1.txt");
  const record = accepted(readRecord(text));
  expect(record.fittingRules).toEqual([]);
  expect(writeRecord(record.game, Object.fromEntries(record.tags))).toBe(text);
  expect(accepted(readRecord(Buffer.from(`\ufeff${text}`, "utf16le")))).toEqual(record);
});

test("a tag keeps to its line whatever it holds", () => {
  const text = writeRecord(gameOf("sesotho", "d4"), {
    Dark: 'a"]\n[Rules "one-shot"]\r\\',
    Rules: "one-shot",
  });
  expect(accepted(readRecord(text))).toMatchObject({
    game: gameOf("sesotho", "d4"),
    tags: [["Dark", 'a"] [Rules "one-shot"] \\']],
  });
});

test("unstated rules start from the preferred ones, and are marked as unstated", () => {
  const record = accepted(readRecord("a1, d2", { rules: resolveRules("tournament") }));
  expect(record).toMatchObject({
    game: gameOf("tournament", "a1 d2"),
    fittingRules: ["tournament", "one-shot", "sesotho"].map((set) => resolveRules(set)),
  });
});

test("a record's problem is data", () => {
  expect(refused(readRecord("1. a1 d2\n2. d2"))).toMatchObject({
    reason: "illegal-turn",
    line: 2,
    turn: 3,
    text: "d2",
    refusal: { reason: "occupied", at: "d2" },
    setup: null,
    rules: resolveRules("one-shot"),
  });
  expect(refused(readRecord('[Start "dark:a1 hands:12,12"]')).setup?.reason).toBe("too-many-cows");
  expect(accepted(readRecord("a1".padEnd(MAX_RECORD_BYTES))).game.turns).toEqual(["a1"]);
  expect(refused(readRecord("a1".padEnd(MAX_RECORD_BYTES + 1))).reason).toBe("too-large");
});

test("version 1 links are read, and written again in version 2", () => {
  for (const line of fixture("links/version-1.jsonl").trim().split("\n")) {
    const { code, record, ...details } = JSON.parse(line);
    const link = { ...details, game: accepted(readRecord(record)).game };
    expect(accepted(readLink(`See https://example.org/#${code}.`))).toEqual(link);
    expect(writeLink(link)).toMatch(/^mb2/);
    expect(accepted(readLink(writeLink(link)))).toEqual(link);
    expect(refused(readLink(code.slice(0, -1))).reason).toBe("damaged");
  }
  expect(refused(readLink("hello")).reason).toBe("no-link");
  expect(refused(readLink("é".repeat(200_000))).reason).toBe("too-large");
});
