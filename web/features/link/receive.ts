import { type Link, type LinkProblem, readLink } from "../../core/links.ts";
import { standing } from "../../core/rules.ts";
import { enemyOf } from "../../core/sides.ts";
import { gameAt } from "../../game/controller.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { fieldOf, type Listed, listSaves } from "../../game/saves/listing.ts";
import { type SavedGame, unlisted } from "../../game/saves/saved-game.ts";
import { freshState, sharedTurns, USUAL_TERMS } from "../../game/session-state.ts";
import { readSharedGame } from "../../game/shared-game.ts";
import type { Words } from "../../i18n/words.ts";
import { asPlayer } from "../../shell/feature.ts";
import { el } from "../../ui/dom.ts";
import { FRIEND, type LinkExchange, newExchange } from "./exchange.ts";
import type { Host } from "./host.ts";
import { judgeLink } from "./judge-link.ts";
import { takeNews } from "./take-news.ts";

/** The topic of notices about what was opened. */
const OPENED = "opened";

function playNews(host: Host, link: Link, known: SavedGame): void {
  host.saves.open(known);
  takeNews(host.session, link);
  host.render();
}

function openAsNew(host: Host, link: Link): void {
  const { game, id, sender } = link;
  const count = game.turns.length - (standing(game).last?.side === sender ? 1 : 0);
  const seating = { ...host.session.seating, ...USUAL_TERMS, opponent: FRIEND, side: enemyOf(sender) };
  const exchange: LinkExchange = { ...newExchange(id), sealed: count, sent: true };
  playNews(host, link, unlisted(freshState(gameAt(game, count), seating, exchange)));
}

/** The first link of a game may be the first that its reader sees of Morabaraba. */
function welcome(host: Host, link: Link): void {
  const wasMidGame = host.session.isMidGame;
  openAsNew(host, link);
  host.notices.add(OPENED, (words) => {
    const rules = words.say("rules.title", { name: nameOfRules(words, link.game.rules) });
    return `${words.say("link.invited")} ${rules}. ${words.say(wasMidGame ? "link.other-kept" : "note.goal")}`;
  });
}

function askWhichGame(host: Host, link: Link, known: SavedGame, warning: string): void {
  const { dialogs, words } = host;
  dialogs.open({
    title: words.say("link.label"),
    body: [el("p", { role: "alert" }, warning), el("p", {}, words.say("link.both-kept"))],
    actions: dialogs.closingFirst([
      { id: "anyway", label: words.say("link.open-anyway"), run: () => openAsNew(host, link) },
      { id: "mine", label: words.say("link.open-mine"), primary: true, run: () => host.saves.open(known) },
    ]),
  });
}

/** Opens a friend's link. Whatever was on the board stays among the player's games. */
function receive(host: Host, link: Link): void {
  const { dialogs, notices, words } = host;
  const copies = listSaves(host.store).filter((listed) => fieldOf(listed, "exchange", "id") === link.id);
  const verdict = judgeLink(
    link,
    copies.flatMap(({ key }) => host.saves.read(key) ?? []),
  );
  dialogs.close();
  notices.remove(OPENED);
  if (!verdict) {
    welcome(host, link);
    return;
  }
  const { relation, known } = verdict;
  if (relation === "news") playNews(host, link, known);
  else if (relation === "own") askWhichGame(host, link, known, words.say("link.own"));
  else if (relation === "contradicts") {
    const number = Math.max(0, sharedTurns(link.game, known.game)) + 1;
    askWhichGame(host, link, known, words.say("link.contradicts", { number }));
  } else {
    host.saves.open(known);
    if (relation === "older") host.session.controller.remark({ phrase: (words) => words.say("link.older") });
  }
}

/** On a shared device, a turn is for whoever has been playing against its sender. */
async function deliver(host: Host, link: Link, text: string): Promise<void> {
  const shared = readSharedGame(link, text);
  if (shared) {
    host.notices.remove(OPENED);
    return host.features.find(({ showGame }) => showGame)?.showGame?.(shared);
  }
  const isItsGame = (listed: Listed): boolean =>
    fieldOf(listed, "exchange", "id") === link.id && fieldOf(listed, "seating", "side") !== link.sender;
  return asPlayer(
    host.features,
    (profile) => listSaves(host.store, profile).some(isItsGame),
    () => receive(host, link),
  );
}

function tellProblem(words: Words, { reason }: LinkProblem): string {
  return words.say(reason === "newer-version" ? "open.newer-version" : "link.damaged");
}

/** Opens the link in a pasted message, if there is one. */
export async function openLink(host: Host, text: string): Promise<boolean | { readonly problem: string }> {
  const link = readLink(text);
  if (link.ok) await deliver(host, link.value, text);
  else if (link.problem.reason === "damaged" || link.problem.reason === "newer-version")
    return { problem: tellProblem(host.words, link.problem) };
  return link.ok;
}

/** Opens the link in the page's address, and takes it out so that a reload does not open it again. */
export async function openAddress(host: Host): Promise<void> {
  const { hash, href } = location;
  if (!hash) return;
  try {
    history.replaceState(history.state, "", href.slice(0, -hash.length));
  } catch {
    // Some browsers refuse in a sandboxed frame. A reload then meets the link as an old one.
  }
  const link = readLink(hash);
  if (link.ok) await deliver(host, link.value, hash);
  else host.notices.add(OPENED, (words) => tellProblem(words, link.problem));
}
