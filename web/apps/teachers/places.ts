import type { FunctionComponent } from "preact";
import type { MessageKey } from "../../i18n/catalogue.ts";
import type { IconName } from "../../ui/icons.ts";
import { build as assignment } from "./assignments/assignment-place.ts";
import { build as classTable } from "./assignments/class-place.ts";
import { builtPlace } from "./built-place.tsx";
import { build as museum } from "./curator/museum-place.ts";
import { build as game } from "./game-place.ts";
import { build as desk } from "./tournament/desk.ts";

/** One job on the teachers' page. */
export interface Place {
  /** As `?place=` names it. */
  readonly id: string;
  readonly icon: IconName;
  readonly label: Extract<MessageKey, `teachers.place.${string}`>;
  readonly View: FunctionComponent;
}

export const PLACES: readonly [Place, ...Place[]] = [
  { id: "game", icon: "play", label: "teachers.place.game", View: builtPlace(game) },
  { id: "assignment", icon: "learn", label: "teachers.place.assignment", View: builtPlace(assignment) },
  { id: "class", icon: "people", label: "teachers.place.class", View: builtPlace(classTable) },
  { id: "tournament", icon: "review", label: "teachers.place.tournament", View: builtPlace(desk) },
  { id: "museum", icon: "picture", label: "teachers.place.museum", View: builtPlace(museum) },
];
