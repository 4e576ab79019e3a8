import { SIDES } from "../../core/sides.ts";
import type { Side } from "../../core/types.ts";
import { sidesOutOfShots, tellOffer } from "../../game/narration/status.ts";
import { yourSide } from "../../game/player.ts";
import type { Status } from "../../shell/screen/status-line.ts";
import type { Command, Commands } from "../../ui/commands.ts";
import { fieldset, radios } from "../../ui/fields.ts";
import type { Host } from "./host.ts";

/** Asks a question that lapses when the game ends or leaves the board. */
function askInPlay(
  { session, dialogs }: Host,
  title: string,
  question: string | Node,
  yes: string,
  run: () => void,
): void {
  const listening = [
    session.listen(({ kind }) => kind === "leaving" && dialogs.close()),
    session.controller.listen(() => session.controller.table.standing.outcome && dialogs.close()),
  ];
  dialogs.confirm(title, question, yes, run, () => {
    for (const stop of listening) stop();
  });
}

function askToResign(host: Host): void {
  const { session, frame, words } = host;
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
  askInPlay(host, label, question, label, () => controller.concede(`${side}-resigned`));
}

/** Offers a draw to the opponent. Two people at the board are asked together. */
function offerDraw(host: Host): void {
  const { session, words } = host;
  const { controller, exchange } = session;
  const { players, offer } = controller.table;
  const side = yourSide(players);
  const label = words.say("tool.draw");
  if (!side)
    askInPlay(host, label, words.say("draw.ask"), words.say("draw.agree"), () =>
      controller.concede("draw-agreed"),
    );
  // An offer to someone elsewhere cannot be undone.
  else if (exchange && !offer)
    askInPlay(host, label, words.say("draw.offered.you"), label, () => controller.offerDraw(side));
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

/** An offer takes the prompt's place, since a small phone has no room for both. */
export function offerStatus(host: Host, { notes }: Status): Partial<Status> {
  const [prompt] = tellOffer(host.words, host.session.controller.table);
  const asks = offerAnswers(host).length > 0;
  return asks ? { prompt, asks, notes: notes.filter((note) => note !== prompt) } : {};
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
    {
      id: "draw",
      icon: "draw",
      label: host.words.say("tool.draw"),
      disabled: hasOffered,
      spare: true,
      run: () => offerDraw(host),
    },
    { id: "resign", icon: "resign", label: host.words.say("tool.resign"), run: () => askToResign(host) },
  ];
}
