import type { Shell } from "./shell.ts";

export function openDialog(shell: Shell, name: keyof typeof import("./dialogs/part.ts")): void {
  void shell.load(import("./dialogs/part.ts"), (part) => part[name](shell));
}
