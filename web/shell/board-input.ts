import type { Junction } from "../core/types.ts";
import { openKeys } from "./dialogs/keys.ts";
import { motionOfPress } from "./scene-of.ts";
import type { ScreenInput } from "./screen/screen.ts";
import type { Shell } from "./shell.ts";

function readOut(shell: Shell, letter: string, at: Junction): boolean {
  const told = shell.features.flatMap((feature) => feature.readOut?.(letter, at) ?? []);
  if (told.length > 0) shell.announce(told);
  return told.length > 0;
}

/** Sends presses, drags and keys on the board to whichever activity has it. */
export function boardInput(shell: Shell): ScreenInput {
  return {
    press: (at) => shell.activity.controller.press(at),
    foresee: (at) => motionOfPress(shell.activity.controller.table, at),
    lift: (at) => shell.activity.controller.choose(at),
    drop: (from, to) => shell.activity.controller.drop(from, to),
    type: (text) => shell.activity.controller.type(text),
    key(key, at) {
      const { controller } = shell.activity;
      const { table } = controller;
      const letter = key.toLowerCase();
      if (letter === "t") shell.frame.focusTyped();
      else if (key === "?") openKeys(shell);
      else if (key === "Escape" && (table.chosen || table.arrival)) controller.letGo();
      else return readOut(shell, letter, at);
      return true;
    },
  };
}
