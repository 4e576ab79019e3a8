import { readFileSync } from "node:fs";
import { beforeAll, expect, test } from "vitest";
import { Game } from "../../web/core/game.ts";
import { decodeText, joinRecords, MAX_RECORD_BYTES, readRecords } from "../../web/core/records.ts";
import { editTree, gameAt, lineTo, nodeAt, treeOf } from "../../web/core/tree.ts";
import { accepted, gameOf, refused, startTestCore } from "../support/core.ts";

beforeAll(startTestCore);

const ANNOTATED = readFileSync("tests/fixtures/records/version-1-notes.txt", "utf8");

const movetext = (text: string): string => text.slice(text.indexOf("\n\n")).trim().replaceAll("\n", " ");

test("a game keeps the notes that it was read with, as it is played on and taken back", () => {
  const game = Game.fromRecord(ANNOTATED);
  expect([game.record(), game.moves()]).toEqual([ANNOTATED, ["b2", "d6", "e5"]]);
  game.undo();
  game.undo();
  game.play("g7");
  const text = game.record({ Dark: "Zoë", Date: "2026.12.25" });
  expect(text).toContain('[Dark "Zoë"]\n[Light "Sipho"]\n[TimeControl "300+3"]\n[Date "2026.12.25"]');
  expect(text).toContain("2. g7 (2. e5 b4 3. f6)\n*");
  expect(text).toContain("({Safer is} 1... f6 2. b6 (2. f2!) b4)");
});

test("nodes know their place, their side and their notes", () => {
  const tree = treeOf(ANNOTATED);
  const facts = { side: "light", move: 1, ply: 2, isMain: true, marks: ["?!", "$14"], clockMs: 298_300 };
  expect(nodeAt(tree, ["b2", "d6"])).toMatchObject(facts);
  expect(nodeAt(tree, ["b2", "f6"])).toMatchObject({ isMain: false, intro: "Safer is" });
  expect(nodeAt(tree, ["b2", "d6", "e5", "b4"])).toMatchObject({ isMain: false, move: 2 });
  expect(nodeAt(tree, ["b2", "g1", "d6"])).toBeNull();
  for (const node of tree.nodes) expect(nodeAt(tree, lineTo(tree, node))).toBe(node);
  const conceded = tree.nodes.filter((node) => gameAt(tree, node).concession === "light-timed-out");
  expect(conceded.map((node) => node.turn)).toEqual(["e5"]);
});

test("edits are made in order, all or none", () => {
  const tree = treeOf(gameOf("tournament", "b2 d6"));
  const edited = accepted(
    editTree(
      tree,
      { kind: "add", line: ["b2", "f6", "e5"] },
      { kind: "comment", line: ["b2", "f6"], text: "a}\0|b" },
      { kind: "marks", line: ["b2", "f6"], marks: ["!"] },
      { kind: "promote", line: ["b2", "f6"] },
      { kind: "clocks", ms: [59_999.6, null, 0] },
      { kind: "tag", name: "Event", value: "Final" },
    ),
  );
  const turns = "1. b2 {[%clk 0:01:00]} f6! {a\\u007d |b} (1... d6) 2. e5 {[%clk 0:00:00]} *";
  expect([movetext(edited.text), edited.tags]).toEqual([turns, [["Event", "Final"]]]);
  expect(treeOf(edited.text)).toEqual(edited);
  expect(accepted(editTree(edited, { kind: "tag", name: "event", value: null })).tags).toEqual([]);
  expect(refused(editTree(tree, { kind: "add", line: ["b2", "b2"] })).reason).toBe("illegal-turn");
  expect(refused(editTree(tree, { kind: "delete", line: ["a1"] })).reason).toBe("no-such-line");
  const long = "z".repeat(MAX_RECORD_BYTES);
  expect(refused(editTree(tree, { kind: "comment", line: [], text: long })).reason).toBe("too-large");
});

test("many games make files that can each be read again", () => {
  const large = treeOf(`{${"ž".repeat(MAX_RECORD_BYTES / 5)}} b2`).text;
  const texts = [ANNOTATED, large, treeOf(gameOf("sesotho")).text, large, large];
  const files = joinRecords(texts);
  expect(files).toHaveLength(2);
  expect(files.flatMap((file) => accepted(readRecords(file))).map((game) => accepted(game).text)).toEqual(
    texts,
  );
});

test("a file's text is decoded as the reader decodes it", () => {
  expect(accepted(decodeText(Buffer.from("a7\xd7d2 oops", "latin1")))).toBe("a7×d2 oops");
  expect(refused(decodeText(new Uint8Array(MAX_RECORD_BYTES + 1))).reason).toBe("too-large");
});
