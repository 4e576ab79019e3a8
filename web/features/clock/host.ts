import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  "words" | "session" | "isHome" | "render" | "announce" | "playSound" | "addStyles"
>;
