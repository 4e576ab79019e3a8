import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGE_CODES } from "../../scripts/build/messages.ts";
import { checkColours, contrast, mendColours, SCHEMES } from "../../web/apps/teachers/curator/colours.ts";
import {
  attributesOf,
  DRAFT_FORMAT,
  draftOf,
  FRESH_DRAFT,
  websiteAttributes,
} from "../../web/apps/teachers/curator/draft.ts";
import { COLOUR_NAMES } from "../../web/content/options.ts";
import { MOST, NO_EXHIBIT, readExhibit } from "../../web/content/story/exhibit.ts";
import { csvOf, MOST_DAYS, TOTALS_FORMAT, withVisit } from "../../web/features/kiosk/totals.ts";
import { writeDay } from "../../web/platform/day.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";

const fixture = (name: string) =>
  readFileSync(new URL(`../fixtures/stored/${name}.json`, import.meta.url), "utf8");

describe("daily totals", () => {
  const { days } = decode(TOTALS_FORMAT, fixture("exhibit-totals-v1"));

  test("visits add up by day, and are exported newest first", () => {
    const more = withVisit(days, "2026-12-24", { seconds: 50, games: 1, language: "zu" });
    const all = withVisit(more, "2026-12-25", { seconds: 29, games: 0, language: "st" });
    expect(csvOf(all)).toBe(
      "date,visits,games,minutes,en,st,zu\r\n2026-12-25,1,0,0,0,1,0\r\n2026-12-24,4,3,11,1,0,3\r\n",
    );
  });

  test("the oldest day goes after two years, and two busy weeks fit a QR code", () => {
    let all = [];
    for (let day = 1; day <= MOST_DAYS + 1; day++) {
      all = withVisit(all, writeDay(new Date(2026, 0, day, 23, 59)), {
        seconds: 1,
        games: 0,
        language: "en",
      });
    }
    expect([all.length, all.at(-1).date]).toEqual([MOST_DAYS, "2026-01-02"]);
    const languages = Object.fromEntries(LANGUAGE_CODES.map((code) => [code, 999]));
    const busy = { date: "2026-12-25", visits: 7992, games: 9999, seconds: 86_400, languages };
    expect(csvOf(Array(14).fill(busy)).length).toBeLessThanOrEqual(1000);
  });

  test.each([{ visits: -1 }, { date: "=1+1" }, { languages: { "=cmd": 1 } }])("%o is damage", (fault) => {
    expect(decode(TOTALS_FORMAT, JSON.stringify({ version: 1, days: [{ ...days[0], ...fault }] }))).toBe(
      "damaged",
    );
  });
});

describe("the attribute", () => {
  const read = (fields: object) => readExhibit(JSON.stringify({ version: 1, ...fields }));

  test("needs only its version", () => {
    expect([readExhibit(null), read({})]).toEqual([NO_EXHIBIT, NO_EXHIBIT]);
    expect(read({ version: 2 })).toBe("newer");
  });

  test.each([
    { logo: "https://example.org/logo.png" },
    { logo: "data:image/svg+xml;base64,AAAA" },
    { credit: "x".repeat(MOST.credit + 1) },
    { cards: Array(MOST.cards + 1).fill({}) },
    { cards: [{ title: 3 }] },
    { pin: "12" },
    { pin: 1234 },
    { counting: "yes" },
  ])("refuses fault %#", (fields) => {
    expect(read(fields)).toBe("damaged");
  });
});

describe("a curator's draft", () => {
  test("is read as it was stored, and gives the same attributes again", () => {
    const draft = decode(DRAFT_FORMAT, fixture("exhibit-draft-v1"));
    expect(draft).toMatchObject({
      screen: "totem",
      idle: 120,
      pin: "0042",
      colours: SCHEMES.indigo,
      game: null,
    });
    expect(draftOf(attributesOf(draft))).toEqual({ ...draft, game: {} });
    expect(draftOf({ kiosk: "on" })).toBeNull();
  });

  test("of version 2 keeps its game, a blank card and a PIN that is half typed", () => {
    const draft = decode(DRAFT_FORMAT, fixture("exhibit-draft-v2"));
    expect(JSON.parse(encode(DRAFT_FORMAT, draft))).toEqual(JSON.parse(fixture("exhibit-draft-v2")));
    const game = { rules: "sesotho", level: "3", languages: "en,zu" };
    expect(draftOf(attributesOf(draft))).toMatchObject({ game, colours: SCHEMES.night, pin: "", cards: [] });
    expect(websiteAttributes(draft)).toEqual({
      ...game,
      heading: "Dikgomo",
      theme: "dark",
      colours: "1a120e f6ead6 f0b35a b27246 1d0f09",
    });
  });

  test("counts nothing unless asked, or without a PIN, and drops blank cards", () => {
    const blank = { title: " ", text: "", picture: "", lang: "" };
    for (const draft of [FRESH_DRAFT, { ...FRESH_DRAFT, counting: true, cards: [blank] }]) {
      expect(readExhibit(attributesOf(draft).exhibit)).toEqual(NO_EXHIBIT);
    }
  });
});

describe("colours", () => {
  const failing = (colours) => checkColours(colours).flatMap(({ name, passes }) => (passes ? [] : name));

  test("the check agrees with WCAG, and names what is weak", () => {
    expect(contrast("#767676", "#ffffff")).toBeCloseTo(4.54);
    expect(failing({ ...SCHEMES.earth, accent: "#ffcc00", board: "#f0e0d0" })).toEqual(["accent", "cows"]);
  });

  test.each(Object.entries(SCHEMES))("the scheme %s passes, and is left as it is", (_, colours) => {
    expect(failing(colours)).toEqual([]);
    expect(mendColours(colours)).toEqual(colours);
  });

  test("any colours can be mended", () => {
    let seed = 1;
    const anyColour = () => {
      seed = (seed * 48271) % 2147483647;
      return `#${(seed % 2 ** 24).toString(16).padStart(6, "0")}`;
    };
    for (let round = 0; round < 40; round++) {
      const colours = Object.fromEntries(COLOUR_NAMES.map((name) => [name, round ? anyColour() : "#777777"]));
      expect(failing(mendColours(colours)), JSON.stringify(colours)).toEqual([]);
    }
  });
});
