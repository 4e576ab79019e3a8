import type { LATER_ICONS } from "./later-icons.ts";
import { strokedIcon } from "./stroked-icon.ts";

const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  close: "M6 6l12 12M18 6L6 18",
  down: "M5 9l7 7 7-7",
  done: "M5 12.5l5 5L19 7",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  info: `${CIRCLE}M12 11v6M12 7.5v.1`,
  language: `${CIRCLE}M3 12h18M12 3c-5.5 5-5.5 13 0 18M12 3c5.5 5 5.5 13 0 18`,
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5M22 9v6",
  menu: "M4 6h16M4 12h16M4 18h16",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  new: `${CIRCLE}M12 8v8M8 12h8`,
  next: "M9 5l7 7-7 7",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.5 3 3.5 9 0 12",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
} as const;

export type IconName = keyof typeof PATHS | keyof typeof LATER_ICONS;

const known: Partial<Record<IconName, string>> = PATHS;

export function addIcons(icons: typeof LATER_ICONS): void {
  Object.assign(known, icons);
}

export function icon(name: IconName): SVGElement {
  return strokedIcon(known[name] ?? "");
}
