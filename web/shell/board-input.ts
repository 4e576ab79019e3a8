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

/** The first letter of a turn opens the box for the rest. */
function beginTyping({ screen }: Shell, letter: string): boolean {
  const beginsTurn = /^[a-gx]$/.test(letter);
  if (beginsTurn) screen.typed.focus(letter);
  return beginsTurn;
}

/** On the game's own page a turn can be typed before anything has the focus. */
export function typeFromPage(shell: Shell): void {
  const hear = (event: KeyboardEvent): void => {
    const isPlain = !event.ctrlKey && !event.metaKey && !event.altKey;
    const isFree = event.target === document.body && !shell.dialogs.isOpen && shell.policy.desk;
    if (isPlain && isFree && beginTyping(shell, event.key.toLowerCase())) event.preventDefault();
  };
  if (shell.ownsPage) addEventListener("keydown", hear, { signal: shell.signal });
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
      else return readOut(shell, letter, at) || beginTyping(shell, letter);
      return true;
    },
  };
}
