import kiosk from "../english/kiosk.ts";
import play from "../english/play.ts";
import saves from "../english/saves.ts";
import study from "../english/study.ts";

export default {
  ...play,
  ...kiosk,
  ...study,
  ...saves,
} as const;
