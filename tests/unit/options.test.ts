import { beforeAll, expect, test } from "vitest";
import { readOptions } from "../../web/content/read-options.ts";
import { startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

const read = (given) => readOptions(given, ["en", "st", "zu"]);

test("options are read as people type them", () => {
  const given = { rules: "Sesotho", opponent: "HUMAN", level: "07", languages: "ZU; st-LS,zu", hints: "No" };
  const { options, wrong } = read(given);
  expect(wrong).toEqual([]);
  expect(options).toMatchObject({ opponent: "human", level: 7, languages: ["zu", "st"], hints: false });
  expect(options.rules.board).toBe("sesotho");
});

test.each([
  ["rules", "chess"],
  ["rules", "x".repeat(100_000)],
  ["level", "11"],
  ["level", "2.5"],
  ["side", "white"],
  ["lang", "fr"],
  ["languages", "zu,fr"],
  ["idle", "0"],
  ["kiosk", "perhaps"],
  ["heading", "x".repeat(81)],
])("a wrong %s is named briefly, and the default is used", (name, value) => {
  const { options, wrong } = read({ [name]: value });
  expect(options).toEqual(read({}).options);
  expect(wrong.map((option) => option.name)).toEqual([name]);
  expect(wrong[0].value.length).toBeLessThan(50);
});

test("a kiosk keeps nothing and links nowhere, whatever else is asked", () => {
  expect(read({ kiosk: "", storage: "on", links: "on" }).options).toMatchObject({
    kiosk: true,
    storage: false,
    links: false,
  });
  expect(read({ kiosk: "false" }).options.kiosk).toBe(false);
});
