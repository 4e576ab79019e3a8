// Every way for the game on the board to go to someone else.

import { standing } from "../../core/rules.ts";
import { treeOf } from "../../core/tree.ts";
import type { Side } from "../../core/types.ts";
import { detailsIn } from "../../game/details.ts";
import { nameOfAnimal } from "../../game/narration/animals.ts";
import { nameOfRules } from "../../game/narration/rules.ts";
import { tellCows, tellEndReason, tellResult } from "../../game/narration/sentences.ts";
import { promptOf } from "../../game/narration/status.ts";
import { TWO_PEOPLE, yourSide } from "../../game/player.ts";
import { readRoster } from "../../game/roster.ts";
import { leadsTo } from "../../game/session-state.ts";
import { cutName, type SharedGame, writeSharedGame } from "../../game/shared-game.ts";
import { pageAddress } from "../../shell/page-address.ts";
import { piecesOf } from "../../shell/pieces.ts";
import { sceneOf } from "../../shell/scene-of.ts";
import { CommandRow } from "../../ui/commands.ts";
import { el, setAttribute } from "../../ui/dom.ts";
import { CopyBox, download } from "../../ui/hand-over.ts";
import { openEmbed } from "./embed.ts";
import { openExport, shownRecord } from "./export.ts";
import type { Host } from "./host.ts";
import { drawPostcard } from "./postcard.ts";
import { openWorksheet } from "./worksheet.ts";

const FILE = "morabaraba.jpg";

/** Who sits at the player's own game, as someone else would call them. */
function seatedName({ session, store, words }: Host, side: Side): string {
  const { players } = session.controller.table;
  const { level, name } = players[side];
  if (level) return nameOfAnimal(words, level);
  if (side === yourSide(players))
    return readRoster(store).profiles.find(({ id }) => id === store.profile)?.nickname ?? "";
  const given = name?.(words) ?? "";
  return given === words.say("seat.friend") ? "" : given;
}

/** The position on the board, with the rest of its game if it lies on the main line. */
function sharedGameOf(host: Host): SharedGame {
  const shown = host.activity.controller.table.game;
  const { game: whole, tags } = treeOf(shownRecord(host));
  const own = host.session.controller.table.game;
  const isOwn = host.isHome || (own.turns.length > 0 && own.turns.join() === whole.turns.join());
  const { Dark, Light } = detailsIn(tags);
  const nameOf = (side: Side, stated: string): string =>
    cutName(stated || (isOwn ? seatedName(host, side) : ""));
  return {
    game: leadsTo(shown, whole) ? whole : shown,
    at: shown.turns.length,
    names: { dark: nameOf("dark", Dark), light: nameOf("light", Light) },
  };
}

function pictureOf(
  host: Host,
  { game, at, names }: SharedGame,
): { canvas: HTMLCanvasElement; caption: string } {
  const { words } = host;
  const table = { ...host.activity.controller.table, players: TWO_PEOPLE, arrival: null, chosen: null };
  const outcome = at === game.turns.length ? standing(game).outcome : null;
  const [dark, light] = [names.dark || words.say("side.dark"), names.light || words.say("side.light")];
  const headline = outcome ? tellResult(words, outcome) : promptOf(words, table);
  const source = `${words.say("game.name")} · ${nameOfRules(words, game.rules)}`;
  const canvas = drawPostcard({
    scene: { ...sceneOf(table), pieces: piecesOf(host) },
    names: { dark, light },
    headline,
    footnote: outcome ? `${tellEndReason(words, outcome)} ${source}` : source,
  });
  const caption = `${words.say("game.name")}: ${dark} – ${light}. ${headline}`;
  canvas.className = "postcard";
  setAttribute(canvas, "role", "img");
  setAttribute(canvas, "aria-label", [caption, ...tellCows(words, table.standing.cows)].join(" "));
  return { canvas, caption };
}

/** A picture and a link, for the share sheet or to copy. The record, the worksheet and the embed stand under them. */
export async function openShare(host: Host): Promise<void> {
  const { dialogs, words, policy, session } = host;
  const shared = sharedGameOf(host);
  const { canvas, caption } = pictureOf(host, shared);
  // The share sheet must open within the press, so the file is made first.
  const picture = await new Promise<Blob | null>((resolve) => canvas.toBlob(resolve, "image/jpeg", 0.9));
  if (host.signal.aborted) return;
  const files = picture ? [new File([picture], FILE, { type: picture.type })] : [];
  const address = pageAddress(host);
  // The link opens the analysis board, which would do a pupil's work or advise on a live game.
  const isLive = host.isHome && session.isInPlayElsewhere(session.state);
  const link = policy.unaided || isLive ? null : `${address && `${address}#`}${writeSharedGame(shared)}`;
  const copyBox = new CopyBox(words, words.say("link.label"), link ?? "", 1);
  const canShare = policy.links && "share" in navigator;
  const share = (): Promise<unknown> =>
    navigator
      // With a file, some apps take the text and drop a `url`.
      .share({
        text: link ? `${caption}\n${link}` : caption,
        ...(navigator.canShare?.({ files }) && { files }),
      })
      .catch((error: Error) => error.name === "AbortError" || (link !== null && copyBox.copy()));
  const others = new CommandRow("entries").show([
    picture && {
      id: "download",
      icon: "download",
      label: words.say("share.save-picture"),
      run: () => download(FILE, picture),
    },
    { id: "share.record", icon: "file", label: words.say("share.record"), run: () => openExport(host) },
    {
      id: "share.picture",
      icon: "picture",
      label: words.say("share.picture"),
      run: () => openWorksheet(host),
    },
    { id: "share.embed", icon: "language", label: words.say("share.embed"), run: () => openEmbed(host) },
  ]);
  const help = el("small", {}, words.say(address ? "share.link-help" : "share.code-help"));
  dialogs.open({
    title: words.say("share.share"),
    body: [
      canvas,
      link && el("div", { class: "share-link" }, copyBox.box, help),
      copyBox.result,
      others.element,
    ],
    actions: [
      link !== null && {
        id: "copy",
        label: words.say("share.copy-link"),
        primary: !canShare,
        run: () => void copyBox.copy(),
      },
      canShare && {
        id: "send",
        icon: "send",
        label: words.say("share.share"),
        primary: true,
        run: () => void share(),
      },
    ],
  });
}
