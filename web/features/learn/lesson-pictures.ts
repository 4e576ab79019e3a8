import type { Scene } from "../../board/picture/scene.ts";
import { drawVignette } from "../../board/picture/still.ts";
import type { LessonId } from "../../content/lesson-ids.ts";
import type { BoardLayout } from "../../core/types.ts";
import { el } from "../../ui/dom.ts";

const WIDTH_PX = 112;
const TOP = ["c5", "d5", "e5"];
const BOTTOM = ["c4", "d4", "e4"];
/** A scrap of no real board: two rows, one over the other. */
const SCRAP: BoardLayout = {
  junctions: [...TOP, ...BOTTOM],
  links: [
    ["c5", "e5"],
    ["c4", "e4"],
    ["c5", "c4"],
    ["d5", "d4"],
    ["e5", "e4"],
  ],
  rows: [TOP, BOTTOM],
};

const step = (from: string, to: string) => ({ from, to, shot: null });

/** The top row, then the bottom: D and L are fresh cows, d and l spent ones. */
const SIGNS: Readonly<Record<LessonId, [cows: string, marks?: Partial<Scene>]>> = {
  place: [".D....", { chosen: "d5" }],
  row: ["DDD.L.", { rows: [TOP], targets: ["d4"] }],
  block: ["LDL...", { highlights: ["d5"] }],
  safe: ["LLL..L", { targets: ["e4"] }],
  slide: [".D....", { chosen: "d5", destinations: ["c5", "e5", "d4"] }],
  "one-shot": ["DdD...", { rows: [TOP] }],
  win: ["DDDL.L", { rows: [TOP], last: { from: null, to: "d5", shot: "d4" } }],
  blockade: ["LD.D..", { highlights: ["c5"] }],
  "ten-moves": ["D.DLD."],
  flying: ["...DL.", { advice: step("c4", "e5") }],
  "move-back": ["D.DDDD", { banned: step("d4", "d5") }],
  centre: ["...DDD", { highlights: ["d4"] }],
  "double-threat": ["DD.DD.", { destinations: ["e5", "e4"] }],
  reopen: ["D.D.D.", { advice: step("d4", "d5") }],
  squeeze: ["DLD...", { threats: ["d4"] }],
  fresh: ["dd...D", { advice: step("e4", "e5") }],
  opening: ["D.....", { highlights: ["c5"] }],
  three: ["DDDLLL"],
  four: ["LDLL.L", { highlights: ["d5"] }],
};

export function pictureOfLesson(id: LessonId): HTMLCanvasElement {
  const [signs, marks] = SIGNS[id];
  const cows = SCRAP.junctions.flatMap((at, nth) => {
    const sign = signs.charAt(nth);
    const side = /d/i.test(sign) ? "dark" : "light";
    return sign === "." ? [] : [{ at, side, spent: /[dl]/.test(sign), inRow: true } as const];
  });
  const canvas = el("canvas", { "aria-hidden": "true" });
  drawVignette(canvas, { layout: SCRAP, cows, ...marks }, WIDTH_PX);
  return canvas;
}
