import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "policy"
  | "settings"
  | "changeSettings"
  | "words"
  | "frame"
  | "dialogs"
  | "notices"
  | "engine"
  | "tables"
  | "session"
  | "saves"
  | "store"
  | "features"
  | "activity"
  | "isHome"
  | "show"
  | "render"
  | "announce"
  | "addStyles"
  | "load"
>;
