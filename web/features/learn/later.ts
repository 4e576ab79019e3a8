import type { Feature } from "../../shell/feature.ts";
import { lessonsCommand, withLearning } from "./commands.ts";
import type { Host } from "./host.ts";

export function laterLearn(host: Host): Feature {
  const run = (): void => void withLearning(host, (part) => part.openPuzzleList(host));
  return {
    commands: (slot) =>
      slot === "menu:learn"
        ? [
            lessonsCommand(host, host.words.say("learn.lessons")),
            { id: "puzzles", icon: "puzzle", label: host.words.say("learn.puzzles"), run },
          ]
        : [],
  };
}
