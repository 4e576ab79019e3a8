import type { Place } from "./place.ts";

export const PLACES: readonly [Place, ...Place[]] = [
  {
    id: "game",
    icon: "play",
    label: (words) => words.say("teachers.place.game"),
    messages: ["learn", "about", "assignment"],
    load: () => import("./game-place.ts"),
  },
  {
    id: "assignment",
    icon: "learn",
    label: (words) => words.say("teachers.place.assignment"),
    messages: ["learn", "assignment", "assignments"],
    load: () => import("./assignments/assignment-place.ts"),
  },
  {
    id: "class",
    icon: "people",
    label: (words) => words.say("teachers.place.class"),
    messages: ["learn", "assignment", "assignments"],
    load: () => import("./assignments/class-place.ts"),
  },
  {
    id: "tournament",
    icon: "review",
    label: (words) => words.say("teachers.place.tournament"),
    messages: ["tournament"],
    load: () => import("./tournament/desk.ts"),
  },
  {
    id: "museum",
    icon: "picture",
    label: (words) => words.say("teachers.place.museum"),
    messages: ["curator"],
    load: () => import("./curator/museum-place.ts"),
  },
];
