import { readFileSync } from "node:fs";
import { beforeAll, describe, expect, test } from "vitest";
import { editTree, treeOf } from "../../web/core/tree.ts";
import {
  changeDraft,
  DRAFT_FORMAT,
  DRAFTS_FORMAT,
  type Draft,
  draftFor,
  draftOf,
  latest,
  noteDraft,
  saveDraft,
  tabDraft,
  unsavedDraft,
} from "../../web/features/study/analysis/draft.ts";
import { TreeLine } from "../../web/features/study/analysis/tree-line.ts";
import { WHEREABOUTS_FORMAT } from "../../web/features/study/analysis/whereabouts.ts";
import { leadOf, writeLead } from "../../web/features/study/board/lead.ts";
import { UNFINISHED_FORMAT } from "../../web/features/study/setup/unfinished.ts";
import { fromVerdict } from "../../web/game/values/value.ts";
import { decode } from "../../web/platform/storage/format.ts";
import { accepted, gameOf, startTestCore } from "../support/core.ts";
import { newDevice } from "../support/device.ts";
import { openTab } from "../support/session.ts";

beforeAll(startTestCore);

/** Edits an analysis as its board does. */
function edit(tab, before: Draft, ...edits): Draft {
  const after = { ...before, record: accepted(editTree(before.record, ...edits)).text, unsaved: true };
  changeDraft(tab, before, after);
  noteDraft(tab, after);
  return after;
}

const add = (turns: string) => ({ kind: "add", line: turns.split(" ") });

const turnsIn = (record: string) =>
  treeOf(record)
    .nodes.flatMap(({ turn }) => turn ?? [])
    .sort()
    .join(" ");

describe("a line through a tree", () => {
  test("keeps every turn that is tried, and steps on along the line that it is in", () => {
    const line = new TreeLine(treeOf(gameOf("tournament", "a1 d2 a4")), ["a1"], () => {});
    for (const turn of ["g7", "g4"]) line.play(turn);
    line.goTo(1);
    line.play("b6");
    expect(line.alternatives.map(({ turn }) => turn)).toEqual(["d2", "g7", "b6"]);
    line.goTo(1);
    line.play("g7");
    expect([line.turns, line.isBranched]).toEqual([["a1", "g7", "g4"], true]);
    line.edit([{ kind: "make-main", line: line.shown }]);
    expect([line.main, line.isBranched]).toEqual([["a1", "g7", "g4"], false]);
    line.edit([{ kind: "delete", line: line.shown }]);
    expect([line.shown, line.turns]).toEqual([["a1"], ["a1", "d2", "a4"]]);
  });

  test("leaves a resignation in place when play goes on after it", () => {
    const game = { ...gameOf("tournament", "a1 d2"), concession: "dark-resigned" as const };
    const line = new TreeLine(treeOf(game), game.turns, () => {});
    line.play("a4");
    expect([line.tree.game, line.shown]).toEqual([game, ["a1", "d2", "a4"]]);
  });
});

describe("an analysis", () => {
  function analysed(turns = "a1 d2") {
    const tab = openTab();
    tab.play(turns);
    const again = () => draftFor(tab, tab.saves.current.game, tab.saves.read(tab.saves.current.key));
    return { tab, again, draft: again() };
  }

  test("is saved into the game that it is about, and never changes that game's turns", () => {
    const { tab, draft } = analysed();
    const saved = saveDraft(tab, edit(tab, draft, add("a1 g7")));
    expect(tab.games().map(({ notes }) => turnsIn(notes))).toEqual(["a1 d2 g7"]);
    const longer = saveDraft(tab, edit(tab, saved, add("a1 d2 a4")));
    saveDraft(tab, edit(tab, longer, add("a1 d2 a4 a7")));
    expect(tab.listed()).toEqual(["a1 d2", "a1 d2 a4 a7"]);
  });

  test("does not write over notes that were added meanwhile", () => {
    const { tab, draft } = analysed();
    const edited = edit(tab, draft, add("a1 g7"));
    tab.saves.annotate(draft.key, () => accepted(editTree(draft.record, add("a1 b6"))).text);
    saveDraft(tab, edited);
    expect(tab.games().map(({ notes }) => turnsIn(notes))).toEqual(["a1 b6 d2 g7"]);
  });

  test("keeps the main line that was chosen, and follows its game when that goes on, with all its lines", () => {
    const { tab, draft, again } = analysed();
    edit(tab, draft, add("a1 g7"), { kind: "make-main", line: ["a1", "g7"] });
    expect(treeOf(again().record).game.turns).toEqual(["a1", "g7"]);
    tab.play("a4");
    const { record } = again();
    expect([treeOf(record).game.turns, turnsIn(record)]).toEqual([["a1", "d2", "a4"], "a1 a4 d2 g7"]);
  });

  test("goes to My games once when other work would replace it, and each tab keeps its own", () => {
    const one = openTab();
    const other = openTab(one.device);
    let first = edit(one, draftOf(gameOf("sesotho")), add("d4"));
    const second = draftOf(gameOf("tournament", "a1"));
    noteDraft(other, second);
    expect([unsavedDraft(other), other.listed()]).toEqual([first, []]);
    const edited = edit(other, second, add("b2"));
    expect(other.listed()).toEqual(["d4"]);
    expect(tabDraft(openTab(one.device, one.own)).record).toBe(first.record);
    first = edit(one, latest(one, first), add("d4 a1"));
    edit(other, latest(other, edited), add("b4"));
    expect(other.listed()).toEqual(["a1", "d4 a1"]);
  });

  test("in two tabs loses nothing to a step, a reload or an edit in the older", async () => {
    const device = newDevice();
    const open = async (own?) => openTab((await device.openTab()).store.database, own);
    const [older, newer] = [await open(), await open()];
    const stale = edit(older, draftOf(gameOf("tournament")), add("a1"));
    await device.settle(older, newer);
    const comment = { kind: "comment", line: ["a1"], text: "A corner" };
    edit(newer, draftFor(newer, gameOf("tournament"), null), add("a1 d2"), comment);
    noteDraft(older, { ...stale, shown: [] });
    edit(older, stale, add("g7"));
    await device.settle(older, newer);
    const { record } = tabDraft(await open(older.own));
    expect([turnsIn(record), record]).toEqual(["a1 d2 g7", expect.stringContaining("{A corner}")]);
  });

  test("opens from every version of its formats", () => {
    const stored = (name: string) => readFileSync(`tests/fixtures/stored/${name}-v1.json`, "utf8");
    const { record, shown } = decode(DRAFT_FORMAT, stored("analysis")) as Draft;
    expect(new TreeLine(treeOf(record), shown, () => {}).node).toMatchObject({
      comment: "An idea",
      marks: ["!?"],
    });
    for (const text of [stored("analysis"), readFileSync("tests/fixtures/stored/analysis-v2.json", "utf8")])
      expect(decode(DRAFTS_FORMAT, text)).toMatchObject({ drafts: [{ record, shown }] });
    expect(decode(UNFINISHED_FORMAT, stored("set-up"))).toMatchObject({ setup: { cows: [{ at: "d4" }] } });
    expect(decode(UNFINISHED_FORMAT, stored("set-up").replace("d4", "z9"))).toBe("damaged");
    expect(decode(WHEREABOUTS_FORMAT, stored("studying"))).toEqual({ open: "set-up" });
  });
});

test("a level score is a draw only if it is proved", () => {
  const level = { score: 0, winIn: null };
  const lost = { score: 0, proof: { result: "loss", winIn: null } } as const;
  const leads = [
    leadOf(fromVerdict(level), "dark"),
    leadOf(fromVerdict(level, true), "dark"),
    leadOf(lost, "light"),
  ];
  expect(leads.map((lead) => [writeLead(lead), lead.proved])).toEqual([
    ["0.0", false],
    ["½–½", true],
    ["1–0", true],
  ]);
});
