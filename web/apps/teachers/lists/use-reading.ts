import { useMemo, useState } from "preact/hooks";
import type { Row } from "../../../classroom/class-list/grid.ts";
import {
  asLists,
  guessColumns,
  guessRows,
  namesOf,
  withColumn,
} from "../../../classroom/class-list/guess.ts";
import type { ReadRow } from "./name-grid.tsx";

export interface Reading {
  readonly rows: readonly ReadRow[];
  readonly columns: readonly number[];
  /** Whether a row holds more than one pupil. */
  readonly areLists: boolean;
  onLists(areLists: boolean): void;
  onColumn(at: number, isChosen: boolean): void;
  onRow(at: number, isPupil: boolean): void;
}

/** Rows are known by their text, so that what the teacher said of one outlasts the mending of another. */
function keysOf(grid: readonly Row[]): string[] {
  const texts = grid.map(({ cells }) => cells.join("\t"));
  return texts.map((text, at) => `${texts.slice(0, at).filter((other) => other === text).length} ${text}`);
}

/** The guess at a grid's columns and rows, as the teacher has corrected it. */
export function useReading(grid: readonly Row[]): Reading {
  const keys = useMemo(() => keysOf(grid), [grid]);
  const guess = useMemo(() => guessColumns(grid), [grid]);
  const [own, setOwn] = useState({ firstRow: "", chosen: guess });
  const [ticks, setTicks] = useState<ReadonlyMap<string, boolean>>(new Map());
  const [firstRow = ""] = keys;
  const chosen = own.firstRow === firstRow ? own.chosen : guess;
  const [kinds, names] = useMemo(() => [guessRows(grid, chosen), namesOf(grid, chosen)], [grid, chosen]);
  const rows = grid.map((row, at): ReadRow => {
    const [guessed = "other", spelt = []] = [kinds[at], names[at]];
    const isPupil = spelt.length > 0 && (ticks.get(keys[at] ?? "") ?? guessed === "pupil");
    return { ...row, names: spelt, kind: isPupil ? "pupil" : guessed === "heading" ? guessed : "other" };
  });
  return {
    rows,
    columns: chosen.columns,
    areLists: chosen.perRow > 1,
    onLists: (areLists) => setOwn({ firstRow, chosen: asLists(chosen.columns, areLists) }),
    onColumn: (at, isChosen) => setOwn({ firstRow, chosen: withColumn(grid, chosen, at, isChosen) }),
    onRow: (at, isPupil) => setTicks(new Map(ticks).set(keys[at] ?? "", isPupil)),
  };
}
