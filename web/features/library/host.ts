import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "ownsPage"
  | "policy"
  | "options"
  | "settings"
  | "words"
  | "frame"
  | "dialogs"
  | "notices"
  | "store"
  | "session"
  | "saves"
  | "activity"
  | "isHome"
  | "features"
  | "render"
  | "addStyles"
  | "load"
>;
