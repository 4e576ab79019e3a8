import type { Mirror } from "../mirror.ts";

export const MIRRORS: Readonly<Record<string, Mirror>> = {
  ...{ src: "text", position: "text", moves: "text", rules: "text", turn: "number" },
  ...{ controls: "off", pieces: "text", lang: "text", messages: "text", theme: "text" },
};
