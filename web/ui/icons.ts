import { strokedIcon } from "./stroked-icon.ts";

const CIRCLE = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Strokes on a 24 by 24 grid. */
const PATHS = {
  analysis: "M4 10.5a6.5 6.5 0 1 0 13 0a6.5 6.5 0 1 0-13 0M15.5 15.5L21 21",
  back: "M20 12H5M11 5l-7 7 7 7",
  bin: "M4 7h16M9 7V4h6v3M6 7l1 13h10l1-13M10 11v5M14 11v5",
  close: "M6 6l12 12M18 6L6 18",
  done: "M5 12.5l5 5L19 7",
  down: "M5 9l7 7 7-7",
  download: "M12 3v12M7 10l5 5 5-5M4 20h16",
  draw: "M5 9h14M5 15h14",
  file: "M6 3h8l5 5v13H6zM14 3v5h5M9 13h7M9 17h7",
  folder: "M3 5h7l2 3h9v11H3z",
  hint: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  info: `${CIRCLE}M12 11v6M12 7.5v.1`,
  keys: "M2 6h20v12H2zM6 10h.1M10 10h.1M14 10h.1M18 10h.1M8 14h8",
  language: `${CIRCLE}M3 12h18M12 3c-5.5 5-5.5 13 0 18M12 3c5.5 5 5.5 13 0 18`,
  last: "M18 5v14M6 5l8 7-8 7",
  learn: "M2 9l10-5 10 5-10 5zM6 11.5V17c3.5 3 8.5 3 12 0v-5.5M22 9v6",
  menu: "M4 6h16M4 12h16M4 18h16",
  more: "M4 12a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0m7 0a1 1 0 1 0 2 0a1 1 0 1 0-2 0",
  moves: "M9 6h11M9 12h11M9 18h11M4 6h.1M4 12h.1M4 18h.1",
  muted: "M3 9v6h4l5 4V5L7 9zM16 9.5l5 5M21 9.5l-5 5",
  new: `${CIRCLE}M12 8v8M8 12h8`,
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM13.5 6.5l4 4",
  people:
    "M5 8a3.5 3.5 0 1 0 7 0a3.5 3.5 0 1 0-7 0M2 20c0-7 13-7 13 0M15 4.5a3.5 3.5 0 0 1 0 7M18 15c2.5 1 4 2.5 4 5",
  picture: "M3 4h18v16H3zM3 17l6-6 5 5 3-3 4 4M16 8.5v.1",
  play: "M7 4l13 8-13 8z",
  previous: "M15 5l-7 7 7 7",
  progress: "M5 20v-5M12 20V10M19 20V4",
  puzzle: "M4 8h5a3 3 0 1 1 4 0h4v4a3 3 0 1 1 0 4v5H4z",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h3",
  resign: "M5 21V4h14l-3 4.5 3 4.5H5",
  retry: "M20 4v5h-5M19.5 9A8 8 0 1 0 20 13",
  review: "M3 4v16h18M7 15l4-5 3 3 6-7",
  rules: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  settings: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3 9v6h4l5 4V5L7 9zM16 9c1.5 1.5 1.5 4.5 0 6M18.5 6c3.5 3 3.5 9 0 12",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-3",
} as const;

export type IconName = keyof typeof PATHS;

export function icon(name: IconName): SVGElement {
  return strokedIcon(PATHS[name]);
}
