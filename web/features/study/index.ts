import { standing } from "../../core/rules.ts";
import { isPersonToMove } from "../../game/table.ts";
import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import type { Command } from "../../ui/commands.ts";
import { checkbox } from "../../ui/fields.ts";
import { mayAnalyse } from "./analysis/allowed.ts";
import { whereaboutsBeforeReload } from "./analysis/whereabouts.ts";
import { analysisCommand, reviewCommand, reviewOwnCommand, withStudy } from "./commands.ts";
import type { Host } from "./host.ts";

/** Hints, the threats aid, and the ways to the review and the analysis board. */
export function study(host: Host): Feature {
  const { session, saves } = host;
  const advice = onDemand(
    host,
    () => import("./hints/part.ts"),
    (code) => code,
    { core: ["engine"] },
  );
  const followAid = (): void => {
    if (host.settings.threats) void advice.fetch(host.signal);
  };
  const hintCommand = (): Command => ({
    id: "hint",
    icon: "hint",
    label: host.words.say("hint.tool"),
    disabled: !isPersonToMove(session.controller.table),
    run: () => void advice.use(({ giveHint }) => giveHint(host)),
  });
  followAid();
  session.controller.listen(({ kind }) => {
    if (kind === "played" && host.policy.hints && host.settings.threats) session.unrate();
  });

  return {
    commands(slot) {
      if (slot === "toolbar")
        return [host.policy.hints && !session.controller.table.standing.outcome && hintCommand()];
      if (slot === "end") return [reviewOwnCommand(host)];
      if (slot === "menu:game") return [host.isHome && reviewOwnCommand(host)];
      return [slot === "menu:places" && analysisCommand(host, session.controller.table.game, saves.current)];
    },
    gameCommands: (saved) =>
      session.isInPlayElsewhere(saved)
        ? []
        : [
            reviewCommand(host, saved, standing(saved.game).outcome !== null),
            analysisCommand(host, saved.game, saved),
          ],
    lessonFrom: async (game, side) =>
      host.policy.unaided
        ? null
        : ((await advice.use(({ lessonFrom }) => lessonFrom(host, game, side))) ?? null),
    async accuracyIn(game, signal) {
      if (host.policy.unaided) return null;
      const found = await host.load(
        () => import("./review/accuracy.ts"),
        ({ accuracyIn }) => accuracyIn(host, game, signal),
        { core: ["engine"], quiet: true },
      );
      return found ?? null;
    },
    showGame: (shared) => withStudy(host, ({ showShared }) => showShared(host, shared)),
    settings: () => [
      host.policy.hints &&
        checkbox(host.words.say("threats.setting"), host.settings.threats, (threats) => {
          host.changeSettings({ threats });
          followAid();
        }),
    ],
    status: ({ notes }) => ({ notes: advice.loaded?.withThreatNotes(host, notes) ?? notes }),
    marks: () => ({ threats: advice.loaded?.markedThreats(host) ?? [] }),
    announcement: (usual) => [...usual, ...(advice.loaded?.newThreatNotes(host) ?? [])],
    async start() {
      const whereabouts = whereaboutsBeforeReload(host);
      if (whereabouts?.open === "review")
        await withStudy(host, ({ resumeReview }) => resumeReview(host, whereabouts));
      else if (whereabouts && mayAnalyse(host))
        await withStudy(host, ({ resumeAnalysis }) => resumeAnalysis(host, whereabouts));
      return false;
    },
  };
}
