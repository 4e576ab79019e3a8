import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "signal"
  | "options"
  | "words"
  | "dialogs"
  | "notices"
  | "store"
  | "session"
  | "render"
  | "announce"
  | "addStyles"
  | "load"
  | "setProfile"
>;
