import type { Feature } from "../../shell/feature.ts";
import { ClockFaces } from "./faces.ts";
import type { Host } from "./host.ts";

/** Shows the session's clock, warns when it is low, and pauses it. */
export function clock(host: Host): Feature {
  const faces = new ClockFaces(host);
  return {
    commands: (slot) => faces.commands(slot),
    status: (usual) => faces.status(usual),
    seat: (side) => faces.show(side),
    readOut: (key) => (key === "c" ? faces.tellBoth() : null),
  };
}
