import { isPersonToMove } from "../../game/table.ts";
import type { Feature } from "../../shell/feature.ts";
import type { Command } from "../../ui/commands.ts";
import { mayAnalyse } from "./analysis/allowed.ts";
import { whereaboutsBeforeReload } from "./analysis/whereabouts.ts";
import type { Host } from "./host.ts";

function hintCommand(host: Host): Command | false {
  return (
    host.policy.hints && {
      id: "hint",
      icon: "hint",
      label: host.words.say("hint.tool"),
      disabled: !isPersonToMove(host.session.controller.table),
      run: () => void host.load(import("./hints/hint.ts"), ({ giveHint }) => giveHint(host)),
    }
  );
}

/** Hints, and the analysis board that a reload left. */
export function study(host: Host): Feature {
  return {
    commands: (slot) => [slot === "toolbar" && hintCommand(host)],
    async start() {
      const whereabouts = whereaboutsBeforeReload(host);
      if (whereabouts && mayAnalyse(host))
        await host.load(import("./analysis/open.ts"), ({ resumeAnalysis }) =>
          resumeAnalysis(host, whereabouts),
        );
      return false;
    },
  };
}
