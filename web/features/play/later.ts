import type { Feature } from "../../shell/feature.ts";
import bunting from "./bunting.css";
import { callDraw, concessionCommands, offerAnswers } from "./concessions.ts";
import { endActions, endStatus } from "./end-screen.ts";
import type { Host } from "./host.ts";

/** Draws, giving up, and the end. */
export function laterPlay(host: Host): Feature {
  host.addStyles(bunting);
  return {
    status: () => endStatus(host),
    commands(slot) {
      if (slot === "status") return [...offerAnswers(host), callDraw(host)];
      if (slot === "end") return endActions(host);
      return slot === "menu:game" && host.isHome ? concessionCommands(host) : [];
    },
  };
}
