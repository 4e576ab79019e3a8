import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "words"
  | "dialogs"
  | "frame"
  | "notices"
  | "engine"
  | "tables"
  | "session"
  | "features"
  | "progress"
  | "store"
  | "policy"
  | "isHome"
  | "activity"
  | "load"
  | "addStyles"
>;
