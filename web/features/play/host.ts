import type { Host as Whole } from "../../shell/host.ts";

export type Host = Pick<
  Whole,
  | "words"
  | "dialogs"
  | "frame"
  | "engine"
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
