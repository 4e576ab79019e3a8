import { layoutOf } from "../../core/layout.ts";
import { history } from "../../core/rules.ts";
import { SIDES } from "../../core/sides.ts";
import type { GameData, Side, Standing, Step } from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import { yourSide } from "../player.ts";
import type { Table } from "../table.ts";
import { explainTurn, tellEndReason, tellRefusal, tellResult, tellShot } from "./sentences.ts";

/** Whose turn it is and what to do. */
export function promptOf(words: Words, { standing, players, arrival, chosen }: Table): string {
  const { outcome, toMove, herds } = standing;
  if (outcome) return tellResult(words, outcome, players);
  if (players[toMove].kind === "computer") return words.say("prompt.thinking");
  if (players[toMove].kind === "friend") return words.say("prompt.waiting");
  const who = yourSide(players) ? "you" : toMove;
  if (arrival) return words.say(`prompt.shoot.${who}`);
  if (chosen) return words.say(`prompt.land.${who}`);
  return words.say(`prompt.${herds[toMove].action === "place" ? "place" : "move"}.${who}`);
}

function tellBan(words: Words, { from, to }: Step): string {
  return words.say("note.banned", { from: from ?? "", to });
}

/** The sides that can no longer win by shooting. */
export function sidesOutOfShots({ herds, outcome }: Standing): Side[] {
  return outcome ? [] : SIDES.filter((side) => !herds[side].canWinByShooting);
}

export function tellBlockade(words: Words, standing: Standing): string[] {
  const [side, other] = sidesOutOfShots(standing);
  return side ? [words.say(`note.blockade.${other ? "both" : side}`)] : [];
}

function tellShots(words: Words, game: GameData): string {
  const shooters = history(game).flatMap(({ side, shot }) => (shot ? [side] : []));
  const dark = shooters.filter((side) => side === "dark").length;
  const light = shooters.length - dark;
  const [more, fewer] = [Math.max(dark, light), Math.min(dark, light)];
  if (more === fewer) return words.say("end.shots.even", { more });
  return words.say(`end.shots.${dark > light ? "dark" : "light"}`, { more, fewer });
}

/** The rules that bear on the turn about to be made. */
export function explainStanding(words: Words, { game, standing, players }: Table): string[] {
  const { outcome, toMove, herds, banned, last } = standing;
  const isFull =
    outcome?.reason === "blocked" && standing.cows.length === layoutOf(game.rules.board).junctions.length;
  if (isFull) return [words.say("end.full-board"), tellEndReason(words, outcome)];
  if (outcome) return [tellEndReason(words, outcome), ...(outcome.winner ? [] : [tellShots(words, game)])];
  if (players[toMove].kind !== "person") return [];
  const notes: string[] = [];
  if (banned) notes.push(tellBan(words, banned));
  if (herds[toMove].action === "fly") notes.push(words.say(`note.flying.${toMove}`));
  else if (herds[toMove].action === "slide" && last?.action === "place")
    notes.push(words.say("note.sliding"));
  return notes;
}

export function tellOffer(words: Words, { offer, players }: Table): string[] {
  const kind = offer && players[offer].kind;
  return kind ? [words.say(`draw.offered.${kind === "person" ? "you" : kind}`)] : [];
}

/** What deserves a word under the prompt, most pressing first. */
export function notesOf(words: Words, table: Table): string[] {
  const { refusal, remark, arrival, standing, recent, game, players } = table;
  if (refusal && !standing.outcome) return [tellRefusal(words, refusal)];
  if (remark) return [remark.phrase(words)];
  if (arrival) return arrival.targetsInRows ? [words.say("note.from-row")] : [];
  if (standing.outcome) return explainStanding(words, table);
  const blockade = tellBlockade(words, standing);
  if (table.offer) return [...tellOffer(words, table), ...blockade];
  const byLink = SIDES.some((side) => players[side].kind === "friend");
  if (!game.start && game.turns.length < 4 && !byLink) return [words.say("note.goal")];
  const surprises = recent.flatMap((turn) => explainTurn(words, { ...turn, spentCow: false }));
  const routine = recent.flatMap((turn) => explainTurn(words, turn));
  // A player who looked away would otherwise just find a cow gone.
  const losses = recent.flatMap((turn) =>
    players[turn.side].kind === "person" ? [] : tellShot(words, turn),
  );
  return [...new Set([...surprises, ...explainStanding(words, table), ...losses, ...blockade, ...routine])];
}

/** The fifty-move count shows for its last ten moves. */
const FIFTY_MOVE_WARNING_TURNS = 20;

export function countdownOf(words: Words, { standing }: Table): string | null {
  const { outcome, tenMoveTurnsLeft, fiftyMoveTurnsLeft } = standing;
  const turns = Math.min(tenMoveTurnsLeft ?? Infinity, fiftyMoveTurnsLeft ?? Infinity);
  if (outcome || turns > FIFTY_MOVE_WARNING_TURNS) return null;
  const reason = words.say(turns === tenMoveTurnsLeft ? "note.countdown.three" : "note.countdown.quiet");
  // A move is one turn by each side.
  return `${reason} ${words.say("note.countdown", { count: Math.ceil(turns / 2) })}`;
}
