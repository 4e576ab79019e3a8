import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "ownsPage"
  | "policy"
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
