import { standing } from "../../core/rules.ts";
import type { GameData } from "../../core/types.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import type { Command } from "../../ui/commands.ts";
import { mayAnalyse } from "./analysis/allowed.ts";
import type { Host } from "./host.ts";

export async function withStudy(
  host: Host,
  use: (part: typeof import("./part.ts")) => unknown,
): Promise<void> {
  await host.load(() => import("./part.ts"), use, { core: ["records", "engine"] });
}

/** The engine's opinion of a game that goes on is as good as a hint. */
function noteAdvice({ policy, saves }: Host, game: GameData, key = ""): void {
  if (key && policy.advice && !standing(game).outcome) saves.unrate(key);
}

/** Reviews any game. The player's own game waits. */
export function reviewCommand(
  host: Host,
  { game, seating, key, exchange }: Pick<SavedGame, "game" | "seating" | "key" | "exchange">,
  ended: boolean,
): Command | false {
  const { advice, unaided } = host.policy;
  const allowed = game.turns.length > 0 && !unaided && (ended || (advice && seating.hints));
  const run = (): void =>
    void withStudy(host, ({ showReview }) => {
      noteAdvice(host, game, key);
      // A spectator had no seat, and made none of the mistakes.
      showReview(host, game, exchange?.watching ? null : seating, key);
    });
  return allowed && { id: "review", icon: "review", label: host.words.say("review.title"), run };
}

export function reviewOwnCommand(host: Host): Command | false {
  const { controller, seating, exchange } = host.session;
  const { game, standing } = controller.table;
  return reviewCommand(
    host,
    { game, seating, exchange, key: host.saves.current?.key ?? "" },
    standing.outcome !== null,
  );
}

export function analysisCommand(host: Host, game: GameData, saved: SavedGame | null): Command | false {
  const run = (): void =>
    void withStudy(host, ({ showAnalysis }) => {
      noteAdvice(host, game, saved?.key);
      showAnalysis(host, game, saved);
    });
  const label = host.words.say("analysis.title");
  return host.policy.desk && { id: "analysis", icon: "analysis", label, disabled: !mayAnalyse(host), run };
}
