import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "element"
  | "ownsPage"
  | "options"
  | "policy"
  | "words"
  | "frame"
  | "dialogs"
  | "notices"
  | "store"
  | "progress"
  | "session"
  | "isHome"
  | "features"
  | "show"
  | "render"
  | "emit"
  | "addStyles"
  | "load"
>;
