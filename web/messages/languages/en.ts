import kiosk from "../english/kiosk.ts";
import learn from "../english/learn.ts";
import play from "../english/play.ts";
import saves from "../english/saves.ts";
import study from "../english/study.ts";
import teachers from "../english/teachers.ts";

export default {
  ...play,
  ...kiosk,
  ...study,
  ...saves,
  ...teachers,
  ...learn,
} as const;
