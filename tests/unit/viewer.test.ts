import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { readLanguage } from "../../scripts/build/messages.ts";
import { viewerMessages } from "../../scripts/build/viewer.ts";
import { startViewCore } from "../../web/core/view.ts";
import { cowsOf } from "../../web/elements/viewer/diagram.ts";
import { tellRecordFault } from "../../web/game/narration/record-fault.ts";
import { Words } from "../../web/i18n/words.ts";
import { accepted, refused } from "../support/core.ts";

const WASM = readFileSync("web/core/generated/viewer.wasm");
const readView = await startViewCore(new WebAssembly.Module(WASM));
const view = (text: string, rules = "") => readView(Buffer.from(text), rules);

test("each node has its board, in side lines too", () => {
  const { nodes, diagrams } = accepted(view("a1 d2 a4 d3 a7xd2 (3. a7xd3)"));
  const [main, side] = ["a7xd2", "a7xd3"].map(
    (turn) => diagrams[nodes.findIndex((node) => node.turn === turn)],
  );
  expect(main).toMatchObject({ light: ["d3"], hands: [9, 10], rows: [["a1", "a4", "a7"]], shot: "d2" });
  expect(cowsOf(side)).toEqual([
    { at: "a1", side: "dark", spent: false, inRow: true },
    { at: "a4", side: "dark", spent: false, inRow: true },
    { at: "a7", side: "dark", spent: true, inRow: true },
    { at: "d2", side: "light", spent: false, inRow: false },
  ]);
});

test("rules that are asked for bind a record that states none", () => {
  expect(accepted(view("d4")).ruleSet).toBe("sesotho");
  expect(refused(view("d4", "tournament")).message).toContain("no such junction (rules: tournament)");
  expect(accepted(view('[Rules "sesotho"] d4', "tournament")).ruleSet).toBe("sesotho");
  expect(refused(view("a1", "chess")).reason).toBe("unknown-rules");
});

const zulu = new Words("zu", viewerMessages(readLanguage("zu")));

test.each([
  ["a1 d2 a1", "refusal.occupied"],
  ["a1 {never closed", "open.unclosed-comment"],
  ['[Rules "chess"] a1', "open.unknown-rules"],
  ['[Start "dark:a1 light:a1"]', "setup.shared-junction"],
])("the viewer's own sentences say in isiZulu what is wrong with %s", (text, key) => {
  expect(tellRecordFault(zulu, refused(view(text)))).toContain(zulu.say(key, { at: "a1" }));
});
