import type { FunctionComponent } from "preact";
import type { MessageKey } from "../../i18n/catalogue.ts";
import type { IconName } from "../../ui/icons.ts";
import { AssignmentPlace } from "./assignments/assignment-place.tsx";
import { ClassPlace } from "./class-table/class-place.tsx";
import { MuseumPlace } from "./curator/museum-place.tsx";
import { GamePlace } from "./game/game-place.tsx";
import { DeskPlace } from "./tournament/desk-place.tsx";
import { TranslatePlace } from "./translate/translate-place.tsx";

/** One job on the teachers' page. */
export interface Place {
  /** As `?place=` names it. */
  readonly id: string;
  readonly icon: IconName;
  readonly label: Extract<MessageKey, `teachers.place.${string}`>;
  readonly View: FunctionComponent;
}

export const PLACES: readonly [Place, ...Place[]] = [
  { id: "game", icon: "play", label: "teachers.place.game", View: GamePlace },
  { id: "assignment", icon: "learn", label: "teachers.place.assignment", View: AssignmentPlace },
  { id: "class", icon: "people", label: "teachers.place.class", View: ClassPlace },
  { id: "tournament", icon: "review", label: "teachers.place.tournament", View: DeskPlace },
  { id: "museum", icon: "picture", label: "teachers.place.museum", View: MuseumPlace },
  { id: "translate", icon: "language", label: "teachers.place.translate", View: TranslatePlace },
];
