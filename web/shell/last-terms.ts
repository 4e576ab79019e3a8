// A new visit goes on with the opponent and the rules of the last.

import { TOP_LEVEL } from "../core/levels.ts";
import { newGame, resolveRules, ruleSetOf, writeRules } from "../core/rules.ts";
import type { Rules } from "../core/types.ts";
import { careerOf, levelAfter, suggestedLevel } from "../game/rating/career.ts";
import { hasBegun } from "../game/session-state.ts";
import { type Format, isWithin } from "../platform/storage/format.ts";
import { beginGameOfOptions, seatingOf } from "./game-of-options.ts";
import type { Host } from "./host.ts";

type TermsHost = Pick<Host, "options" | "store" | "saves" | "session" | "progress" | "notices">;

interface Terms {
  readonly rules: Rules;
  readonly opponent: "human" | "computer";
  readonly level: number;
}

export const TERMS_FORMAT: Format<Terms> = {
  version: 1,
  parse: ({ rules, opponent, level }) =>
    (opponent === "human" || opponent === "computer") && isWithin(level, 1, TOP_LEVEL)
      ? { rules: resolveRules(rules as Rules), opponent, level }
      : null,
};

const nameOf = ({ saves }: TermsHost): string => `${saves.place()}:terms`;

/** Where nothing is remembered, the player meets the suggested opponent. */
function lastTerms(host: TermsHost): Terms {
  const { rules } = host.options;
  const stored = host.store.read(nameOf(host), TERMS_FORMAT);
  return stored ?? { rules, opponent: "computer", level: suggestedLevel(careerOf(host, ruleSetOf(rules))) };
}

/** Opens the game that was left, or else a new one. What the site or a teacher has named holds over the last terms. */
export function resumeOrBegin(host: TermsHost): void {
  const { options, saves, session } = host;
  if (saves.resume()) return;
  if (options.moves || options.assignment || options.opponent === "live") {
    beginGameOfOptions(host);
    return;
  }
  const last = lastTerms(host);
  const { rules } = options.named.includes("rules") ? options : last;
  const { opponent } = options.named.includes("opponent") || options.opponent === "human" ? options : last;
  session.begin(newGame(rules), { ...seatingOf(options), opponent, level: options.level ?? last.level });
}

/** Notes the terms of each game that is begun or ended. After a win, the next opponent is the suggested one. */
export function rememberTerms(host: TermsHost): void {
  const { session, store } = host;
  session.listen(({ kind }) => {
    if (kind !== "opened" && kind !== "result") return;
    const { game, seating, staged, ending } = session.state;
    const { opponent } = seating;
    // To look at an old game is no choice of terms.
    if (kind === "opened" && hasBegun(game)) return;
    if (staged || (opponent !== "human" && opponent !== "computer")) return;
    const climbs = opponent === "computer" && ending?.winner === seating.side;
    // The next visit may have no server, and so no perfect opponent.
    const level = Math.min(TOP_LEVEL, climbs ? levelAfter(host, session.state) : seating.level);
    const last = lastTerms(host);
    if (
      last.opponent !== opponent ||
      last.level !== level ||
      writeRules(last.rules) !== writeRules(game.rules)
    )
      store.write(nameOf(host), TERMS_FORMAT, { rules: game.rules, opponent, level });
  });
}
