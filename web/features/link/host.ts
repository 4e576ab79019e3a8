import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "element"
  | "ownsPage"
  | "options"
  | "policy"
  | "words"
  | "dialogs"
  | "notices"
  | "store"
  | "session"
  | "saves"
  | "features"
  | "render"
  | "announce"
  | "addStyles"
  | "load"
>;
