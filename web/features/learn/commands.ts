import type { Command } from "../../ui/commands.ts";
import type { Host } from "./host.ts";

type Part = typeof import("./part.ts");

export function withLearning<Result>(
  host: Host,
  use: (part: Part) => Result,
  until?: AbortSignal,
): Promise<Awaited<Result> | undefined> {
  return host.load(() => import("./part.ts"), use, { core: ["engine"], until });
}

export function lessonsCommand(host: Host, label: string): Command {
  const run = (): void => void withLearning(host, (part) => part.openLessonList(host));
  return { id: "learn", icon: "learn", label, run };
}
