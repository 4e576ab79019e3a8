import { SIDES } from "../../core/sides.ts";
import type { Side } from "../../core/types.ts";
import { sidesOutOfShots } from "../../game/narration/status.ts";
import { yourSide } from "../../game/player.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import type { Host } from "./host.ts";

function askToResign({ session, frame, dialogs, words }: Host): void {
  const { controller } = session;
  const known = yourSide(controller.table.players) ?? frame.askingSide;
  let side = known ?? controller.table.standing.toMove;
  const label = words.say("tool.resign");
  const sides = SIDES.map((value) => ({ value, label: words.say(`side.${value}`) }));
  const choose = (chosen: Side): void => {
    side = chosen;
  };
  const question = known
    ? words.say(`resign.ask.${side}`)
    : fieldset(words.say("resign.who"), radios(sides, side, choose));
  dialogs.confirm(label, question, label, () => controller.concede(`${side}-resigned`));
}

/** Offers a draw to the opponent. Two people at the board are asked together. */
function offerDraw({ session, dialogs, words }: Host): void {
  const { controller, exchange } = session;
  const { players, offer } = controller.table;
  const side = yourSide(players);
  const label = words.say("tool.draw");
  if (!side)
    dialogs.confirm(label, words.say("draw.ask"), words.say("draw.agree"), () =>
      controller.concede("draw-agreed"),
    );
  // An offer to someone elsewhere cannot be undone.
  else if (exchange && !offer)
    dialogs.confirm(label, words.say("draw.offered.you"), label, () => controller.offerDraw(side));
  else controller.offerDraw(side);
}

/** The answers to an opponent's offer of a draw. */
export function offerAnswers({ session, words }: Host): Commands {
  const { controller } = session;
  const { offer, players, arrival } = controller.table;
  if (!offer || arrival || players[offer].kind === "person") return [];
  return [
    { id: "agree", label: words.say("draw.agree"), run: () => controller.answerDraw(true) },
    { id: "play-on", label: words.say("draw.decline"), run: () => controller.answerDraw(false) },
  ];
}

/** When neither side can win by shooting, a draw is one press away. */
export function callDraw(host: Host): Command | false {
  const { standing, offer, arrival } = host.session.controller.table;
  const label = host.words.say("draw.call");
  return (
    sidesOutOfShots(standing).length === 2 &&
    !offer &&
    !arrival && { id: "call-draw", label, run: () => offerDraw(host) }
  );
}

export function concessionCommands(host: Host): Commands {
  const { standing, offer, players } = host.session.controller.table;
  if (standing.outcome || host.session.exchange?.watching) return [];
  const hasOffered = offer !== null && players[offer].kind === "person";
  return [
    { id: "resign", icon: "resign", label: host.words.say("tool.resign"), run: () => askToResign(host) },
    !hasOffered && {
      id: "draw",
      icon: "draw",
      label: host.words.say("tool.draw"),
      run: () => offerDraw(host),
    },
  ];
}
