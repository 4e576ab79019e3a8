import type { Tool } from "../ui/tools.ts";
import type { App } from "./app.ts";

/** Gives the board back to the player's own game. */
export function backTool(app: App, primary = false): Tool {
  const label = app.words.say("tool.back-to-game");
  return { id: "back", icon: "back", label, primary, run: () => app.show(app.play) };
}
