// The board that the site's page shows before any script has arrived. Its junctions are radio buttons, so the
// browser itself keeps an early tap, and the element plays it.

import { junctionPoint, junctionSpacing } from "../../web/board/picture/geometry.ts";
import type { Junction } from "../../web/core/types.ts";
import { readPart } from "./wasm.ts";

/** A phone's width, where the wait is longest. */
const SIZE = 360;

export async function sketchOfBoard(): Promise<string> {
  // Imported late, because they need the glue that this build has just generated.
  const { startRules } = await import("../../web/core/parts/rules.ts");
  const { boardLayout } = await import("../../web/core/rules.ts");
  await startRules(new WebAssembly.Module(readPart("rules")));
  const { junctions, rows } = boardLayout("standard");
  const point = (at: Junction = "") => Object.values(junctionPoint(at, SIZE)).map(Math.round).join(" ");
  const lines = rows.map((row) => `M${point(row[0])} ${point(row[2])}`).join("");
  const hollows = junctions.map((at) => `M${point(at)}h0`).join("");
  const width = (share: number) => (junctionSpacing(SIZE) * share).toFixed(1);
  const cells = [..."7654321"].flatMap((rank) => [..."abcdefg"].map((file) => file + rank));
  const cell = (at: Junction) =>
    junctions.includes(at) ? `<input type="radio" name="at" value="${at}" aria-label="${at}">` : "<i></i>";
  return [
    `<form slot="sketch" autocomplete="off"><h1>Morabaraba</h1><svg viewBox="0 0 ${SIZE} ${SIZE}" aria-hidden="true">`,
    `<path d="${lines}" stroke-width="${width(0.062)}"/><path d="${hollows}" stroke-width="${width(0.23)}"/></svg>`,
    ...cells.map(cell),
    "</form>",
  ].join("");
}
