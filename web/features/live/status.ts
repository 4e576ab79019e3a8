// What the line under the board says and offers in a live game.

import { enemyOf } from "../../core/sides.ts";
import type { Side } from "../../core/types.ts";
import { isPersonToMove } from "../../game/table.ts";
import type { Words } from "../../i18n/words.ts";
import { tellProblem } from "../../live/problems.ts";
import type { OfferKind } from "../../live/protocol.ts";
import type { Room } from "../../live/room.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Commands } from "../../ui/commands.ts";
import type { Host } from "./host.ts";
import type { Match } from "./match.ts";

const KINDS = ["draw", "take-back", "rematch"] as const satisfies readonly OfferKind[];

/** A claim is held out only where it can follow. */
function tellAway(words: Words, room: Room, friend: Side): string {
  const isSlow = !room.view?.clock && !room.view?.hall;
  if (!room.awaited[friend]) return words.say("live.away.plain");
  return words.say(isSlow && !room.forfeit[friend] ? "live.away.slow" : "live.away.note");
}

/** What is afoot, most pressing first. A screen reader hears each sentence as it appears. */
export function newsOf({ words, session }: Host, match: Match): string[] {
  const { room, problem, side, watching } = match;
  const ended = session.controller.table.standing.outcome !== null;
  if (problem) {
    if (ended && !match.isHeldUp) return [];
    return [problem === "no-such-code" ? words.say("live.problem.gone") : tellProblem(words, problem)];
  }
  if (!room?.view || watching) return [];
  const { cause, full } = room.view;
  const isAway = full && !ended && room.away[enemyOf(side)];
  const news = [
    match.isOffered("draw") && words.say("draw.offered.friend"),
    ...(["take-back", "rematch"] as const).flatMap((kind) => [
      match.isOffered(kind) && words.say(`live.${kind}.friend`),
      match.isOffering(kind) && words.say(`live.${kind}.you`),
    ]),
    isAway && tellAway(words, room, enemyOf(side)),
    cause?.kind === "take-back" && cause.accepted && words.say("told.undone"),
    cause && cause.kind !== "draw" && !cause.accepted && cause.by !== side && words.say("live.declined"),
  ];
  return news.filter((sentence) => typeof sentence === "string");
}

/** Null where the usual prompt is right. */
export function promptOf({ words, session }: Host, { room, watching, isHeldUp }: Match): string | null {
  const { table } = session.controller;
  const { outcome, toMove } = table.standing;
  if (isHeldUp) return words.say(table.game.concession ? "games.unsent" : "live.not-arrived");
  if (outcome) return null;
  if (watching)
    return words.say("live.to-move", { name: room?.view?.names[toMove] ?? words.say(`side.${toMove}`) });
  if (room?.view?.full === false) return words.say("live.waiting");
  const isNew = room && !room.view && !room.connection.hasFailed && !isPersonToMove(table);
  return isNew ? words.say("live.connecting") : null;
}

function actionsOf(host: Host, match: Match, usual: Commands): Commands {
  const { words, session } = host;
  const { room, side } = match;
  const { standing, arrival } = session.controller.table;
  const kind = KINDS.find((each) => match.isOffered(each));
  if (arrival) return usual;
  if (kind && room?.connection.connected) {
    const [yes, no] =
      kind === "draw" ? (["draw.agree", "draw.decline"] as const) : (["live.yes", "live.no"] as const);
    return [
      {
        id: "agree",
        label: words.say(yes),
        primary: kind === "rematch",
        run: () => match.ask({ do: "accept", kind }),
      },
      { id: "play-on", label: words.say(no), run: () => match.ask({ do: "decline", kind }) },
    ];
  }
  if (!standing.outcome) {
    const mayClaim = !match.watching && room?.connection.connected === true && room.forfeit[enemyOf(side)];
    const claim = {
      id: "claim",
      label: words.say("live.claim"),
      primary: true,
      run: () => match.ask({ do: "claim" }),
    };
    return match.watching ? [] : [mayClaim && claim, ...usual];
  }
  // With nobody there to ask, Play again makes a new invitation.
  if (!match.watching && (!room?.view?.full || room.connection.hasFailed)) return usual;
  const isAllowed = !match.watching && !room?.view?.hall;
  const offer = {
    disabled: !match.mayOffer("rematch"),
    run: () => match.ask({ do: "offer", kind: "rematch" }),
  };
  return usual.map((command) =>
    command && command.id === "rematch" ? isAllowed && { ...command, ...offer } : command,
  );
}

export function statusOf(host: Host, match: Match, usual: Status): Partial<Status> {
  const { words, session } = host;
  const { refusal, remark, standing } = session.controller.table;
  const news = newsOf(host, match);
  const watchers = match.room?.watchers ?? 0;
  const audience = match.watching
    ? words.say("live.watching")
    : words.say("live.watchers", { number: watchers });
  const notes =
    refusal || standing.outcome ? [...usual.notes.slice(0, 1), ...news] : [...news, ...usual.notes];
  const asks = !standing.outcome && KINDS.some((kind) => match.isOffered(kind));
  const actions = actionsOf(host, match, usual.actions);
  // A small phone has no room for an offer, its answers and the prompt.
  if (asks && actions.some((action) => action && action.id === "agree"))
    return { prompt: news[0], asks, notes: refusal ? usual.notes : news.slice(1), actions };
  return {
    prompt: promptOf(host, match) ?? usual.prompt,
    notes: match.watching && remark ? [audience] : [...notes, ...(watchers > 0 ? [audience] : [])],
    actions,
  };
}
