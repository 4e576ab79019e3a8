import type { Feature } from "../../shell/feature.ts";
import type { ClockFaces } from "./faces.ts";
import type { Host } from "./host.ts";

/** Shows the session's clock, warns when it is low, and pauses it. It loads with the first game that has one. */
export function clock(host: Host): Feature {
  const { session } = host;
  let faces: ClockFaces | null = null;
  const load = async (): Promise<boolean> => {
    if (faces || !session.clock) return false;
    await host.load(import("./faces.ts"), ({ ClockFaces }) => {
      faces ??= new ClockFaces(host);
      host.render();
    });
    return false;
  };
  session.controller.listen(({ kind }) => kind === "loaded" && void load());
  return {
    start: load,
    commands: (slot) => faces?.commands(slot) ?? [],
    status: () => faces?.status() ?? {},
    seat: (side) => faces?.show(side) ?? null,
    readOut: (key) => (key === "c" ? (faces?.tellBoth() ?? null) : null),
  };
}
