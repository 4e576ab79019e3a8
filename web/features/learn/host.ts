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
  | "engine"
  | "tables"
  | "progress"
  | "session"
  | "saves"
  | "store"
  | "activity"
  | "show"
  | "render"
  | "announce"
  | "playSound"
  | "emit"
  | "addStyles"
  | "load"
  | "features"
>;
