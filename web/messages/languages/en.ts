import play from "../english/play.ts";

export default {
  ...play,
} as const;
