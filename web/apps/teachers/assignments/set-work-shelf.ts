import { writeRules } from "../../../core/rules.ts";
import type { Page } from "../place.ts";
import { Shelf } from "../shelf.ts";
import { newSetWork, SET_WORK_FORMAT, type SetWork } from "./set-work.ts";

let shelf: Shelf<SetWork> | undefined;

/** One shelf for the place where assignments are set and the place where they come back. */
export function setWorkShelf({ choices }: Page): Shelf<SetWork> {
  shelf ??= new Shelf("assignment", SET_WORK_FORMAT, () =>
    newSetWork(writeRules(choices.options.rules), choices.options.lang ?? ""),
  );
  return shelf;
}
