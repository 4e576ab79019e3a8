import kiosk from "../english/kiosk.ts";
import play from "../english/play.ts";

export default {
  ...play,
  ...kiosk,
} as const;
