import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import {
  asNamesakes,
  asOnePupil,
  assignmentIn,
  CLASS_TABLE_FORMAT,
  namesInDoubt,
  pupilsMissing,
  withName,
  withNamesake,
  withoutRow,
} from "../../web/classroom/class-table.ts";
import { collect, withFindings } from "../../web/classroom/collect.ts";
import { writeCode, writeSubmission } from "../../web/classroom/hand-in-code.ts";
import { stepsIn } from "../../web/classroom/tasks.ts";
import { LESSON_IDS } from "../../web/content/lesson-ids.ts";
import { BOOK } from "../../web/content/puzzle-book.ts";
import { decode, encode } from "../../web/platform/storage/format.ts";
import { seeded } from "../support/random.ts";

const fixture = (name: string) => readFileSync(`tests/fixtures/teachers/${name}`, "utf8").trim();
const STORED = fixture("assignment-v1.json");
const withZoe = decode(CLASS_TABLE_FORMAT, STORED);
const week3 = decode(CLASS_TABLE_FORMAT, fixture("hand-ins/assignment.json"));

const line = (name: string, done: number[], table = week3) =>
  writeSubmission(assignmentIn(table), { name, done });
const rowsOf = ({ handIns }) => handIns.map(({ name, done }) => ({ name, done }));
const namesIn = ({ handIns }) => handIns.map(({ name }) => name);
const kindsIn = ({ findings }) => findings.map(({ kind }) => kind);

describe("a hand-in code", () => {
  const thabo = { name: "Thabo Dlamini", done: [1, 0, 4, 1] };
  const CODE = "1FD-MG0-P39";

  test("of either version is read the same", () => {
    expect(writeCode(assignmentIn(week3), thabo)).toBe("22Z-MG9-6JH");
    for (const code of [CODE, "22Z-MG9-6JH"])
      expect(rowsOf(collect(`Thabo Dlamini: ${code}`, week3).table)).toEqual([thabo]);
  });

  test("carries any work on the largest assignment", () => {
    const random = seeded(3);
    const tasks = [...LESSON_IDS, ...BOOK.slice(0, 20).map(({ id }) => id), "puzzles-20 play-1 beat-10"].join(
      " ",
    );
    const large = { ...week3, tasks };
    for (let trial = 0; trial < 200; trial++) {
      const name = `Zoë O'Brien-${trial}`;
      const done = assignmentIn(large).tasks.map((task) => random.below(stepsIn(task) + 1));
      expect(rowsOf(collect(line(name, done, large), large).table)).toEqual([{ name, done }]);
    }
  });

  test.each([
    `[25/12, 14:02] Ma Dlamini: Thabo Dlamini: ${CODE} thank you`,
    `3\tThabo\tDlamini\t${CODE.replaceAll("-", " ")}`,
    `3;Dlamini;Thabo;6A;${CODE}`,
    `"Thabo Dlamini","${CODE.replaceAll("-", "–")}"`,
    `Thabo Dlamini - ${CODE.toLowerCase().replaceAll("1", "l").replaceAll("0", "O")}.`,
    `${CODE} from Thabo Dlamini 🙏`,
    `\u200e[2026/02/03, 18:04] +27 82 555 0101: *Thabo Dlamini*\r\n[2026/02/03, 18:05] +27 82 555 0101: ${CODE}`,
  ])("is found in %j", (text) => {
    const { table, leftOver, findings } = collect(text, week3);
    expect([rowsOf(table), leftOver, findings.length]).toEqual([[thabo], "", 1]);
  });

  test("with no name beside it is known from the class list", () =>
    expect(rowsOf(collect(CODE, week3, [], ["Ann Zulu", "Dlamini Thabo"]).table)).toEqual([thabo]));

  test("is refused with any one character wrong, two swapped, or another name", () => {
    const signs = [...CODE.replaceAll("-", "")];
    const changed = signs.flatMap((_, at) => [
      ...[..."0123456789ABCDEFGHJKMNPQRSTVWXYZ"].map((sign) => signs.with(at, sign)),
      ...signs.map((other, there) => signs.with(at, other).with(there, signs[at])),
    ]);
    for (const code of new Set(changed.map((one) => one.join("").replace(/...(?=.)/g, "$&-"))))
      expect(kindsIn(collect(`Thabo Dlamini ${code}`, week3)), code).toEqual([
        code === CODE ? "added" : "mistyped",
      ]);
    expect(kindsIn(collect(`Sipho Dlamini: ${CODE}`, week3))).toEqual(["mistyped"]);
    expect(kindsIn(collect(`Thabo Dlamini: ${CODE}`, { ...week3, title: "Week 4" }))).toEqual([
      "other-assignment",
    ]);
  });

  test("that a friend has copied counts for its maker alone, and is pointed out", () => {
    const { table, findings } = collect(`Thabo Dlamini: ${CODE}\nSipho Zulu: ${CODE}`, week3);
    expect(rowsOf(table)).toEqual([thabo]);
    expect(findings[1]).toMatchObject({ isMisplaced: true, source: `Sipho Zulu: ${CODE}` });
  });

  test.each([{ title: "Week 4" }, { rules: "sesotho" }, { hints: false }])(
    "made under %o names that assignment",
    (terms) => {
      const other = { ...week3, ...terms };
      const { table, findings } = collect(line("Ann", thabo.done, other), week3, [
        { ...week3, title: "x" },
        other,
      ]);
      expect([table.handIns, findings[0].other]).toEqual([[], other]);
    },
  );
});

describe("a paste", () => {
  const FOUR = ["Pieter van Wyk", "Sipho Khumalo", "Thandi Nkosi", "Zoë du Toit"];

  test.each([
    ["next-line.txt", FOUR],
    ["sentence.txt", FOUR],
    ["sheet-class-between.txt", FOUR],
    ["two-in-one-message.txt", ["Sipho Khumalo", "Thandi Nkosi"]],
  ])("%s", (file, names) => {
    const { table, leftOver, linesWithoutCode, findings } = collect(fixture(`hand-ins/${file}`), week3);
    expect([namesIn(table), leftOver, linesWithoutCode]).toEqual([names, "", []]);
    expect(findings.map(({ kind, isMisplaced }) => [kind, isMisplaced])).toEqual(
      names.map(() => ["added", false]),
    );
  });

  test("of a chat has a finding for every code, and its greetings are no errors", () => {
    const random = seeded(8);
    const CHATTER = [
      "Good evening ma'am",
      "Call me on 082-555-0101",
      "Test on 2026-02-10 at 10:30",
      "Grade 6A is in room B12",
    ];
    for (let trial = 0; trial < 10; trial++) {
      const stamp = () =>
        `[2026/02/0${1 + random.below(9)}, 18:${10 + random.below(50)}] Ma ${random.pick(["Zulu", "Dube"])}: `;
      const pupils = Array.from({ length: 30 }, (_, at) => ({
        name: `${["Neo", "Mia", "Jan", "Kea", "Zoë"][at % 5]} ${["Cele", "van Wyk", "Gama", "Naidoo", "Mašile", "Botha"][at % 6]}`,
        done: [random.below(2), random.below(2), random.below(6), random.below(2)],
      }));
      const broken = stamp() + line("Ann Smit", [1, 1, 1, 1]).slice(0, -1);
      const lines = pupils.flatMap(({ name, done }) => {
        const [, code] = line(name, done).split(": ");
        const message = random.pick([
          `${name}: ${code}`,
          `${name}\n${code}`,
          `I am ${name}, my code is ${code}.`,
        ]);
        return [stamp() + random.pick(CHATTER), stamp() + message];
      });
      const collected = collect([...lines, broken].join("\n"), week3);
      expect(kindsIn(collected)).toEqual([...pupils.map(() => "added"), "mistyped"]);
      expect(new Set(rowsOf(collected.table))).toEqual(new Set(pupils));
      expect([collected.leftOver, collected.linesWithoutCode.length]).toEqual([broken, 30]);
    }
  });

  test("is added to what another tab has put in since", () => {
    const { findings } = collect(line("Ann", [1, 1, 0, 0]), week3);
    expect(namesIn(withFindings(withZoe, findings, []))).toEqual(["Ann", "Zoë Botha"]);
  });
});

describe("a second code under one name", () => {
  const [less, more] = [line("zoe botha", [1, 0, 0, 0]), line("zoe botha", [1, 1, 5, 1])];

  test("replaces the earlier one only if it shows more, where the class has one such pupil", () => {
    const take = (text: string) => collect(text, withZoe, [], ["Botha Zoë"]);
    expect(rowsOf(take(less).table)).toEqual(withZoe.handIns);
    expect(rowsOf(take(more).table)).toEqual([{ name: "Zoë Botha", done: [1, 1, 5, 1] }]);
    expect(kindsIn(take(`${more}\n${less}\n${more}`))).toEqual(["again", "again", "repeated"]);
  });

  test.each([[[]], [["Zoë Botha", "Zoë Botha (2)"]]])(
    "is otherwise kept and asked about, once: %j",
    (pupils) => {
      const { table } = collect(more, withZoe, [], pupils);
      expect([table.handIns.length, namesInDoubt(table)]).toEqual([2, ["Zoë Botha"]]);
      const [one, two] = [asOnePupil(table, "Zoë Botha"), asNamesakes(table, "Zoë Botha")];
      expect(rowsOf(one)).toEqual([{ name: "Zoë Botha", done: [1, 1, 5, 1] }]);
      expect(namesIn(two)).toEqual(["Zoë Botha", "Zoë Botha (2)"]);
      for (const answered of [one, two]) {
        const stored = decode(CLASS_TABLE_FORMAT, encode(CLASS_TABLE_FORMAT, answered));
        expect(collect(`${more}\n${line("Zoë Botha", [1, 1, 3, 0])}`, stored, [], pupils).table).toEqual(
          answered,
        );
      }
    },
  );

  test("never gives one Thabo the other's grade, though the first was matched with the class list", () => {
    const pupils = ["Thabo Dlamini", "Thabo Mokoena"];
    const { table } = collect(line("Thabo", [1, 0, 0, 0]), week3, [], pupils);
    const named = withName(table, table.handIns[0], "Thabo Dlamini");
    const second = collect(line("Thabo", [1, 1, 5, 1]), named, [], pupils);
    expect([kindsIn(second), second.table.handIns.length]).toEqual([["doubt"], 2]);
    expect(kindsIn(collect(line("Thabo", [1, 1, 5, 1]), named, [], pupils.slice(0, 1)))).toEqual(["again"]);
  });

  test("can be a namesake's, though it is the same code", () => {
    const { findings, table } = collect(line("Zoë Botha", [1, 1, 3, 0]), withZoe);
    expect(namesIn(withNamesake(table, findings[0].handIn))).toEqual(["Zoë Botha", "Zoë Botha (2)"]);
  });
});

test("the table knows who has not handed in, also once a row is given its pupil or removed", () => {
  const pupils = ["Botha Zoe", "Thabo Dlamini", "Ann Zulu"];
  const { table } = collect(line("Thabo", [1, 0, 0, 0]), withZoe);
  expect(pupilsMissing(table, pupils)).toEqual(["Thabo Dlamini", "Ann Zulu"]);
  const named = withName(table, table.handIns[0], "Thabo Dlamini");
  expect(pupilsMissing(named, pupils)).toEqual(["Ann Zulu"]);
  expect(kindsIn(collect(line("Thabo", [1, 0, 0, 0]), named))).toEqual(["repeated"]);
  expect(withoutRow(named, named.handIns[0])).toEqual(withZoe);
});

test("a stored assignment of version 1 opens whole, and one that does not add up is refused", () => {
  expect(encode(CLASS_TABLE_FORMAT, withZoe)).toBe(STORED);
  for (const [from, to] of [
    ["3,0]", "6,0]"],
    ["3,0]", "3]"],
    ["block", "blok"],
  ])
    expect(decode(CLASS_TABLE_FORMAT, STORED.replace(from, to))).toBe("damaged");
});
