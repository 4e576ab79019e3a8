import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import type { Feature } from "../../shell/feature.ts";
import type { Command } from "../../ui/commands.ts";
import { checkbox } from "../../ui/fields.ts";
import { mayAnalyse } from "./analysis/allowed.ts";
import type { Host } from "./host.ts";

/** Reviews any game. The player's own game waits. */
function reviewCommand(
  host: Host,
  { game, seating, key }: Pick<SavedGame, "game" | "seating" | "key">,
  ended: boolean,
): Command | false {
  const allowed = game.turns.length > 0 && (ended || (host.policy.advice && seating.hints));
  const run = (): void =>
    void host.load(import("./board/study.ts"), ({ showReview }) => showReview(host, game, seating, key));
  return allowed && { id: "review", icon: "review", label: host.words.say("review.title"), run };
}

function reviewOwnCommand(host: Host): Command | false {
  const { controller, seating } = host.session;
  const { game, standing } = controller.table;
  return reviewCommand(
    host,
    { game, seating, key: host.saves.current?.key ?? "" },
    standing.outcome !== null,
  );
}

function analysisCommand(host: Host, game: GameData, saved: SavedGame | null): Command | false {
  const run = (): void =>
    void host.load(import("./analysis/open.ts"), ({ showAnalysis }) => showAnalysis(host, game, saved));
  return (
    mayAnalyse(host) && { id: "analysis", icon: "analysis", label: host.words.say("analysis.title"), run }
  );
}

/** The ways to the review and the analysis board, and the threats aid. */
export function laterStudy(host: Host): Feature {
  let aid: typeof import("./hints/threats.ts") | null = null;
  const loadAid = (): void => {
    if (aid || !host.settings.threats) return;
    void host.load(import("./hints/threats.ts"), (loaded) => {
      aid = loaded;
      host.render();
    });
  };
  loadAid();
  return {
    commands(slot) {
      if (slot === "end") return [reviewOwnCommand(host)];
      return slot === "menu:learn"
        ? [
            host.isHome && reviewOwnCommand(host),
            analysisCommand(host, host.session.controller.table.game, host.saves.current),
          ]
        : [];
    },
    gameCommands: (saved) => [
      reviewCommand(host, saved, standing(saved.game).outcome !== null),
      analysisCommand(host, saved.game, saved),
    ],
    lessonFrom: async (game, side) =>
      (await host.load(import("./review/lesson.ts"), ({ lessonFrom }) => lessonFrom(host, game, side))) ??
      null,
    settings: () => [
      host.policy.hints &&
        checkbox(host.words.say("threats.setting"), host.settings.threats, (threats) => {
          host.changeSettings({ threats });
          loadAid();
        }),
    ],
    status: ({ notes }) => ({ notes: aid?.withThreatNotes(host, notes) ?? notes }),
    marks: () => ({ threats: aid?.markedThreats(host) ?? [] }),
    announcement: (usual) => [...usual, ...(aid?.newThreatNotes(host) ?? [])],
  };
}
