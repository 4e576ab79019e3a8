import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "ownsPage"
  | "options"
  | "policy"
  | "words"
  | "dialogs"
  | "notices"
  | "store"
  | "session"
  | "saves"
  | "isHome"
  | "features"
  | "show"
  | "render"
  | "announce"
  | "emit"
  | "addStyles"
  | "load"
>;
