import { type Reasons, reasonsFor } from "../../../core/reasons.ts";
import { play, standing } from "../../../core/rules.ts";
import { enemyOf } from "../../../core/sides.ts";
import type { GameData, Outcome, PlayedTurn, Side } from "../../../core/types.ts";
import { listed } from "../../../game/narration/sentences.ts";
import type { Appraisal } from "../../../game/values/appraiser.ts";
import type { Proof } from "../../../game/values/value.ts";
import type { Words } from "../../../i18n/words.ts";

/** More would not be read. */
const MOST_REASONS = 2;

/** A turn to recommend, with all that is known in its favour. */
export interface Advice {
  readonly turn: PlayedTurn;
  readonly reasons: Reasons;
  readonly proof: Proof | null;
  /** How the turn ends the game, if it does. */
  readonly outcome: Outcome | null;
  readonly onlyTurn: boolean;
}

/** Null if there is no such turn. */
export function adviceOf(game: GameData, text: string | undefined, proof: Proof | null): Advice | null {
  const played = text ? play(game, text) : null;
  if (!played?.ok) return null;
  const { last: turn, outcome } = standing(played.value);
  const onlyTurn = standing(game).legal.length === 1;
  return turn && { turn, outcome, proof, onlyTurn, reasons: reasonsFor(game, turn.text) };
}

/** The turn that a search found best. */
export function adviceFrom(game: GameData, { line, turnProof }: Appraisal): Advice | null {
  return adviceOf(game, line[0], turnProof);
}

function tellWhyNotShoot(words: Words, reasons: Reasons, enemy: Side): string {
  if (reasons.shotLetsFly) return words.say(`reason.shot.flies.${enemy}`);
  if (reasons.shotAllowsShot) return words.say(`reason.shot.answered.${enemy}`);
  if (reasons.shotFrees) return words.say(`reason.shot.frees.${enemy}`);
  return words.say(reasons.shotSpends ? "reason.shot.spends" : "reason.shot.worse");
}

/** Why the turn is good, the weightiest reason first. */
export function tellWhy(words: Words, { turn, reasons, proof, outcome, onlyTurn }: Advice): string[] {
  const { stops, disarms, shelters, threatens, traps, opensSafely, guards, gainsRoom } = reasons;
  if (outcome) return [words.say(outcome.winner ? "reason.wins" : "reason.draws")];
  if (onlyTurn) return [words.say("reason.only")];
  const { result = null, winIn = null } = proof ?? {};
  const enemy = enemyOf(turn.side);
  const facts = [
    turn.noShot === "declined" && tellWhyNotShoot(words, reasons, enemy),
    winIn !== null && result === "win" && words.say("reason.wins-in", { count: winIn }),
    winIn !== null && result === "loss" && words.say(`reason.holds-out.${enemy}`),
    turn.shot !== null && words.say("reason.row"),
    stops.length > 0 && words.say(`reason.stops.${enemy}`, listed(stops)),
    disarms.length > 0 && words.say(`reason.disarms.${enemy}`, listed(disarms)),
    threatens.length > 1 && words.say("reason.double", listed(threatens)),
    opensSafely && words.say(`reason.opens.${enemy}`),
    traps.length > 0 && words.say(`reason.traps.${enemy}`, listed(traps)),
    threatens.length === 1 && !opensSafely && words.say("reason.threatens", listed(threatens)),
    shelters.length > 0 && words.say("reason.shelters", listed(shelters)),
    guards && words.say(`reason.guards.${enemy}`),
  ].filter((fact) => fact !== false);
  const fallback = words.say(gainsRoom ? "reason.room" : "reason.best");
  // A child who is told that the game is lost after two cows would not play on.
  const proved = winIn === null && result && result !== "loss" ? [words.say(`reason.proved.${result}`)] : [];
  const told = [...facts.slice(0, MOST_REASONS - proved.length), ...proved];
  return told.length > 0 ? told : [fallback];
}
