import kiosk from "../english/kiosk.ts";
import play from "../english/play.ts";
import study from "../english/study.ts";

export default {
  ...play,
  ...kiosk,
  ...study,
} as const;
