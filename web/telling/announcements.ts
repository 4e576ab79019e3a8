import type { Words } from "../messages/words.ts";
import { destinationsOf } from "../play/scene-of.ts";
import type { Happening, Table } from "../play/table.ts";
import { explainTurn, listed, tellRefusal, tellRows, tellShot, tellStep, tellTurn } from "./sentences.ts";
import { countdownOf, explainStanding, promptOf } from "./status.ts";

function whatNext(words: Words, table: Table): string[] {
  const { outcome, toMove } = table.standing;
  if (!outcome && table.players[toMove].kind === "computer") return [];
  const countdown = countdownOf(words, table);
  return [promptOf(words, table), ...explainStanding(words, table), ...(countdown ? [countdown] : [])];
}

/** What a screen reader hears about a happening. Nothing is said twice: a shot follows its step's words. */
export function announcementOf(words: Words, happening: Happening, table: Table): string[] {
  switch (happening.kind) {
    case "loaded":
    case "conceded":
      return whatNext(words, table);
    case "chose":
      return [words.say("told.chosen", { at: table.chosen ?? "", ...listed(destinationsOf(table)) })];
    case "let-go":
      return [words.say("told.let-go")];
    case "undone":
      return [words.say("told.undone"), ...whatNext(words, table)];
    case "remarked":
      return table.remark ? [table.remark.phrase(words)] : [];
    case "refused":
      return [tellRefusal(words, happening.refusal)];
    case "redone":
      return [...happening.turns.flatMap((turn) => tellTurn(words, turn)), ...whatNext(words, table)];
    case "arrived": {
      const { step, action, rows, targets, targetsInRows } = happening.arrival;
      return [
        tellStep(words, table.standing.toMove, action, step),
        ...tellRows(words, rows),
        ...(targetsInRows ? [words.say("note.from-row")] : []),
        words.say("told.targets", listed(targets)),
      ];
    }
    case "played": {
      const { turn, stepShown } = happening;
      const told = stepShown ? tellShot(words, turn) : tellTurn(words, turn);
      return [...told, ...explainTurn(words, turn), ...whatNext(words, table)];
    }
  }
}
