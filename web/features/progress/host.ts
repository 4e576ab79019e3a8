import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "words"
  | "policy"
  | "dialogs"
  | "frame"
  | "store"
  | "progress"
  | "session"
  | "saves"
  | "features"
  | "load"
  | "addStyles"
>;
