import { enemyOf, SIDES } from "../../core/sides.ts";
import type {
  BySide,
  Cow,
  Herd,
  Junction,
  Outcome,
  PlayedTurn,
  Refusal,
  Row,
  Side,
  Step,
  Turn,
} from "../../core/types.ts";
import type { Words } from "../../i18n/words.ts";
import { type Player, yourSide } from "../player.ts";

export function listed(junctions: readonly Junction[]): { junctions: string } {
  return { junctions: [...junctions].sort().join(", ") };
}

export function tellRefusal(words: Words, { reason, at }: Refusal): string {
  return words.say(`refusal.${reason}`, { at: at ?? "" });
}

export function tellStep(words: Words, side: Side, action: PlayedTurn["action"], { from, to }: Step): string {
  return words.say(`told.${action}.${side}`, { from: from ?? "", to });
}

export function tellRows(words: Words, rows: readonly Row[]): string[] {
  return rows.map((row) => words.say("told.row", listed(row)));
}

export function tellShot(words: Words, { side, shot }: PlayedTurn): string[] {
  return shot ? [words.say(`told.shot.${side}`, { at: shot })] : [];
}

/** A whole turn in words. */
export function tellTurn(words: Words, turn: PlayedTurn): string[] {
  return [
    tellStep(words, turn.side, turn.action, turn),
    ...tellRows(words, turn.rows),
    ...tellShot(words, turn),
  ];
}

/** A turn as instructions: its step, then its shot if it has one. */
export function instruct(words: Words, { from, to, shot }: Turn): string[] {
  const step = from ? words.say("hint.move", { from, to }) : words.say("hint.place", { to });
  return shot ? [step, words.say("hint.shoot", { at: shot })] : [step];
}

/** The rules that bit in a turn. */
export function explainTurn(words: Words, turn: PlayedTurn): string[] {
  const notes: string[] = [];
  if (turn.noShot) notes.push(words.say(`note.${turn.noShot}`, { at: turn.to }));
  if (turn.shot && turn.shotFromRow) notes.push(words.say("note.shot-from-row", { at: turn.shot }));
  if (turn.spentCow) notes.push(words.say("note.now-spent", { at: turn.to }));
  if (turn.action === "fly") notes.push(words.say(`note.flying.${turn.side}`));
  return notes;
}

export function tellResult(words: Words, { winner }: Outcome, players?: BySide<Player>): string {
  if (!winner) return words.say("end.draw");
  const you = players ? yourSide(players) : null;
  if (you === winner) return words.say("end.you-win");
  if (you && players?.[winner].kind === "computer") return words.say("end.computer-wins");
  return words.say(`end.wins.${winner}`);
}

export function tellEndReason(words: Words, { winner, reason }: Outcome): string {
  switch (reason) {
    case "two-cows":
    case "blocked":
    case "resignation":
    case "timeout":
    case "abandonment":
      return words.say(`end.${reason}.${enemyOf(winner ?? "dark")}`);
    default:
      return words.say(`end.${reason}`);
  }
}

export function tellCows(words: Words, cows: readonly Cow[]): string[] {
  if (cows.length === 0) return [words.say("told.empty-board")];
  const groups = [
    ...SIDES.map((side) => [`told.cows.${side}`, cows.filter((cow) => cow.side === side)] as const),
    ["told.spent", cows.filter((cow) => cow.spent)] as const,
  ];
  return groups
    .filter(([, group]) => group.length > 0)
    .map(([key, group]) => words.say(key, listed(group.map(({ at }) => at))));
}

/** A junction's coordinate and what stands on it, as the parts of its name. */
export function describeJunction(words: Words, at: Junction, cows: readonly Cow[]): string[] {
  const cow = cows.find((candidate) => candidate.at === at);
  if (!cow) return [at, words.say("junction.empty")];
  const parts = [at, words.say(`junction.cow.${cow.side}`)];
  if (cow.spent) parts.push(words.say("junction.spent"));
  if (cow.inRow) parts.push(words.say("junction.in-row"));
  return parts;
}

export function tellHerd(words: Words, side: Side, herd: Herd, oneShotPerCow = false): string {
  const { inHand, onBoard, lost, fresh } = herd;
  const told = words.say(`told.herd.${side}`, { inHand, onBoard, lost });
  return oneShotPerCow ? `${told} ${words.say("seat.fresh")}: ${fresh}.` : told;
}
