import { readdirSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  CLASS_LIST_FORMAT,
  entrantsOf,
  isPastedAgain,
  isSameClass,
} from "../../web/classroom/class-list/class-list.ts";
import { gridOfNames, readGrid } from "../../web/classroom/class-list/grid.ts";
import {
  asLists,
  guessColumns,
  guessRows,
  namesOf,
  withColumn,
} from "../../web/classroom/class-list/guess.ts";
import { sheetsIn } from "../../web/classroom/class-list/open-file.ts";
import { writeXlsx } from "../../web/platform/spreadsheet.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { seeded } from "../support/random.ts";

const FOLDER = "tests/fixtures/teachers";
const fixture = (name: string) => readFileSync(`${FOLDER}/${name}`, "utf8");

function pupilsIn(grid, chosen = guessColumns(grid)) {
  const kinds = guessRows(grid, chosen);
  return namesOf(grid, chosen).flatMap((names, at) => (kinds[at] === "pupil" ? names : []));
}
const names = (text: string) => pupilsIn(readGrid(text));
const inAnyOrder = (all: string[]) => all.map((name) => name.split(" ").sort().join(" ")).sort();

const SIX = [
  "Thandi Nkosi",
  "Pieter Van Wyk",
  "Lerato Molefe",
  "Zoë du Toit",
  "Sipho Khumalo",
  "Kagiso Mašile",
];

describe("a class list", () => {
  const sheet = fixture("class-list.csv");
  const pupils = ["Thabo Dlamini", "Lerato Mokoena", "Zoë van der Merwe", "Sipho O'Brien", "Naledi Mašego"];

  test.each([
    ["commas", sheet],
    ["tabs and Windows line ends", sheet.replaceAll(",", "\t").replaceAll("\n", "\r\n")],
    ["semicolons", `\ufeffsep=;\n${sheet.replaceAll(",", ";")}`],
    ["a title, gaps and a total", `Learners\nGrade 6, term 1\n\n${sheet},,,\nTotal,5\n`],
    ["a tab inside a cell", sheet.replace("van der", "van\tder")],
    ["headings in isiZulu", sheet.replace("Surname,First name", "ISIBONGO,Igama")],
    ["one column", `Name and surname\n${pupils.join("\n")}`],
    ["a numbered list", pupils.map((name, index) => `${index + 1}. ${name}\u00a0`).join("\n")],
    ["one line", pupils.join(", ")],
    [
      "no headings",
      pupils.map((name, index) => `${index}\t${name}\t${index % 2 ? "Girl" : "Boy"}\t6A`).join("\n"),
    ],
  ])("with %s", (_, text) => expect(names(text)).toEqual(pupils));

  const rowsOf = (text: string) =>
    text
      .trim()
      .split("\n")
      .slice(1)
      .map((line) => line.split("\t"));
  const others = {
    "surname-like-a-heading.txt": (text) => rowsOf(text).map(([, surname, name]) => `${name} ${surname}`),
    "role-column.txt": (text) => rowsOf(text).map(([name, surname]) => `${name} ${surname}`),
    "comma-two-lines.txt": () => SIX.map((name) => name.split(" ")[0]),
    // Only its name says that it is no pupil, so that takes a press.
    "gradebook.csv": () => [...SIX, "Test Student"],
  };
  test.each(readdirSync(`${FOLDER}/class-lists`))("%s", (file) => {
    const text = fixture(`class-lists/${file}`);
    expect(inAnyOrder(names(text))).toEqual(inAnyOrder(others[file]?.(text) ?? SIX));
  });

  const lines = (row: (name: string, at: number) => string) => SIX.map(row).join("\n");
  const halves = (name: string) => /(\S+) (.+)/.exec(name).slice(1);
  const inPairs = [0, 2, 4].map((at) => `${SIX[at]}\t${SIX[at + 1]}`).join("\n");
  test.each([
    ["the first has no mark", lines((name, at) => `${name}\t${at || ""}`)],
    [
      "the first is numbered, and has no marks",
      `No\tName\tT1\tT2\n${lines((name, at) => `${at + 1}\t${name}${at ? "\t5\t6" : ""}`)}`,
    ],
    [
      "a total stands under the names",
      `${lines((name, at) => `${at + 1}\t${name}\t${"FM"[at % 2]}`)}\nTotal\t6`,
    ],
    ["two columns of pupils touch", inPairs],
    ["boys stand beside girls", `Boys\tGirls\n${inPairs}`],
    ["one class stands beside another", `Grade 6A\tGrade 6B\n${inPairs}`],
    [
      "parents stand beside them",
      `No\tLearner\tAge\tParent\n${lines((name, at) => `${at + 1}\t${name}\t11\tMa ${"ABCDEF"[at]}ba`)}`,
    ],
    [
      "there are middle names",
      `First name\tMiddle name\tLast name\n${lines((name, at) => halves(name).join(`\t${"ABCDEF"[at]}na\t`))}`,
    ],
    ["they come from an e-mail", SIX.map((name, at) => `${name} <${at}@school.test>`).join("; ")],
    [
      "a chat's list has a title and empty places",
      `Club list\n${lines((name, at) => `${at + 1}.${name}`)}\n7.\n8.`,
    ],
    ["the numbers are lined up with spaces", lines((name, at) => `${at + 5}.`.padEnd(4) + name)],
    ["some have two spaces", lines((name, at) => (at % 2 ? name : name.replace(" ", "  ")))],
    ["a tab has slipped in", lines((name, at) => [`\t${name}`, name.replace(" ", "\t")][at] ?? name)],
    ["they run on over uneven lines", `${SIX.slice(0, 2).join(", ")}\n${SIX.slice(2).join(", ")}`],
  ])("has the six where %s", (_, text) => expect(names(text)).toEqual(SIX));

  test.each(["Cele, Mia", "9\tCele\tMia\tF"])("of one latecomer has the whole name: %j", (text) =>
    expect(names(text)).toEqual(["Cele Mia"]),
  );

  test("has a name to tick for a row that has slipped a column", () => {
    const grid = readGrid(`${lines((name, at) => `${at + 1}\t${name}`)}\nMia Cele`);
    expect(namesOf(grid, guessColumns(grid)).at(-1)).toEqual(["Mia Cele"]);
  });

  test("takes each column for a list, if the teacher says so", () => {
    const grid = readGrid("Ann\tBen\tJoy\nKea\tJan\tNeo");
    expect(pupilsIn(grid, withColumn(grid, asLists([0, 1], true), 2, true)).join()).toBe(
      "Ann,Ben,Joy,Kea,Jan,Neo",
    );
  });

  test("odd names stay as they are", () => {
    for (const odd of [
      ['"Tiny Zulu', "=1+1", "<b>Ann</b>", "Dube, Jr", "007"],
      ["=1+1", "<b>Late</b>"],
      ["Thabo 2"],
      Array.from({ length: 40 }, (_, index) => `Nomvula Khumalo ${index}`),
    ])
      expect(names(odd.join("\n"))).toEqual(odd);
    expect(names(" \n")).toEqual([]);
  });

  test("is read by its shape, in a language whose headings the page has never heard of", () => {
    const random = seeded(5);
    const pick = (words: string) => words.split(",")[random.below(words.split(",").length)];
    const GIVEN = "Thandi,Pieter,Lerato,Zoë,Sipho,Kagiso,Anna,Neo,Leina,Mia,Jabu,Gugu,Priya,Jan,Mary Ann,Kea";
    const FAMILY = "Nkosi,Van Wyk,Gama,du Toit,Fane,Mašile,Botha,Cele,Dube,Naidoo,Zulu,Pillay,Radebe,O'Brien";
    const extras = [
      ["Jinsia", () => pick("F,M")],
      ["Darasa", () => pick("6A,6B")],
      ["Alama", () => String(random.below(100))],
      ["Tarehe", () => `2015-0${1 + random.below(9)}-1${random.below(9)}`],
      ["Hadhi", () => "Mwanafunzi"],
    ] as const;
    for (let trial = 0; trial < 100; trial++) {
      const class6 = Array.from({ length: 8 + random.below(30) }, () => [pick(GIVEN), pick(FAMILY)]);
      const [isSplit, isNumbered, isHeaded, isTitled] = [0, 1, 2, 3].map(() => random.below(2) === 1);
      const columns = extras.filter((_, at) => at === trial % extras.length || random.below(3) === 0);
      const row = (number, name, rest) => [...(isNumbered ? [number] : []), ...name, ...rest];
      const rows = [
        ...(isTitled ? [["Orodha ya darasa la 6"], []] : []),
        ...(isHeaded
          ? [
              row(
                "Na.",
                isSplit ? ["Jina", "Ukoo"] : ["Jina kamili"],
                columns.map(([label]) => label),
              ),
            ]
          : []),
        ...class6.map((name, at) =>
          row(
            at + 1,
            isSplit ? name : [name.join(" ")],
            columns.map(([, cell]) => cell()),
          ),
        ),
      ];
      const separator = "\t;,"[trial % 3];
      const text = rows.map((cells) => cells.join(separator)).join("\n");
      expect(names(text), text).toEqual(class6.map((name) => name.join(" ")));
    }
  });

  test("takes the columns that the teacher ticks, in that order, and two lists side by side", () => {
    const grid = readGrid(sheet);
    const surname = withColumn(grid, guessColumns(grid), 2, false);
    expect(pupilsIn(grid, surname)[0]).toBe("Dlamini");
    expect(pupilsIn(grid, withColumn(grid, surname, 2, true))[0]).toBe("Dlamini Thabo");
    const two = readGrid(fixture("class-lists/two-classes-side.txt"));
    const left = withColumn(two, guessColumns(two), 4, false);
    expect(pupilsIn(two, left)).toEqual(SIX.slice(0, 3));
    expect(pupilsIn(two, withColumn(two, left, 4, true)).sort()).toEqual([...SIX].sort());
  });

  test("that was kept comes back with nothing guessed", () => {
    const { names: kept } = decode(CLASS_LIST_FORMAT, fixture("class-v1.json"));
    expect(pupilsIn(gridOfNames(kept))).toEqual(["Leina", "Thabo", "Thabo (2)", "1. Zoë", "Dube, Jr"]);
  });

  test("opens from .xlsx and from UTF-8, and other text is refused and not misspelt", async () => {
    const cells = sheet
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const numbered = cells.map((row) => row.map((cell) => Number(cell) || cell));
    for (const file of [
      new File([await writeXlsx(numbered)], "6A.XLSX"),
      new File([`\ufeff${sheet}`], "6A.csv"),
    ])
      expect(pupilsIn((await sheetsIn(file))[0].grid)).toEqual(pupils);
    for (const encoding of ["latin1", "utf16le"] as const)
      await expect(sheetsIn(new File([Buffer.from(sheet, encoding)], "6A.csv"))).rejects.toThrow();
    await expect(sheetsIn(new File([sheet], "6A.xlsx"))).rejects.toThrow();
  });
});

describe("namesakes", () => {
  const fresh = (entrants) => entrants.filter(({ isKnown }) => !isKnown).map(({ name }) => name);

  test("both enter, and pasting the list again adds only who is new", () => {
    const present = fresh(entrantsOf(["Thabo", "Zoë Botha", "Thabo", "Neo"], []));
    expect(present).toEqual(["Thabo", "Zoë Botha", "Thabo (2)", "Neo"]);
    const again = entrantsOf(["THABO", "Botha, Zoe", "Thabo", "Neo", "Ann"], present);
    expect([fresh(again), isPastedAgain(again)]).toEqual([["Ann"], true]);
  });

  test("who come late are asked about, and enter if the teacher says so", () => {
    const present = ["Thabo", "Thabo (2)"];
    const late = entrantsOf(["Thabo", "Ann"], present);
    expect([fresh(late), isPastedAgain(late)]).toEqual([["Ann"], false]);
    expect(fresh(entrantsOf(["Thabo", "Ann"], present, (at) => at === 0))).toEqual(["Thabo (3)", "Ann"]);
  });
});

test("a class with a newcomer is the same class, and two classes together are not", () => {
  expect(isSameClass(SIX, [...SIX, "Ann"])).toBe(true);
  expect(isSameClass(SIX, [...SIX, ..."ABCDEF"])).toBe(false);
});
