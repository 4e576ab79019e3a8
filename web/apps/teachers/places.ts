import type { Place } from "./place.ts";

export const PLACES: readonly [Place, ...Place[]] = [
  {
    id: "game",
    icon: "play",
    label: (words) => words.say("teachers.place.game"),
    load: () => import("./game-place.ts"),
  },
  {
    id: "assignment",
    icon: "learn",
    label: (words) => words.say("teachers.place.assignment"),
    load: () => import("./assignments/assignment-place.ts"),
  },
  {
    id: "class",
    icon: "people",
    label: (words) => words.say("teachers.place.class"),
    load: () => import("./assignments/class-place.ts"),
  },
  {
    id: "tournament",
    icon: "review",
    label: (words) => words.say("teachers.place.tournament"),
    load: () => import("./tournament/desk.ts"),
  },
  {
    id: "museum",
    icon: "picture",
    label: (words) => words.say("teachers.place.museum"),
    load: () => import("./curator/museum-place.ts"),
  },
];
