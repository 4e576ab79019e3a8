import { recordOf } from "../../game/saves/record-of.ts";
import { writeDay } from "../../platform/day.ts";
import { CopyBox, download } from "../../ui/hand-over.ts";
import { documentOf } from "./documents.ts";
import type { Host } from "./host.ts";

/** The record of the player's own game, as far as the board shows it. */
export function ownRecord({ session, saves }: Host): string {
  const { game } = session.controller.table;
  return saves.current ? documentOf({ ...saves.current, clock: session.state.clock }, game) : recordOf(game);
}

/** The record of whatever is on the board. */
export function shownRecord(host: Host): string {
  const { activity } = host;
  return (
    activity.record?.() ??
    (host.isHome ? ownRecord(host) : recordOf(activity.controller.table.game, Date.now()))
  );
}

/** Shows the record of the game on the board, to copy or download. */
export function openExport(host: Host): void {
  const { dialogs, words, saves } = host;
  const time = (host.isHome ? saves.current?.time : null) ?? Date.now();
  const record = shownRecord(host);
  const title = words.say("share.record");
  const copyBox = new CopyBox(words, title, record, 10);
  const save = (): void =>
    download(`morabaraba-${writeDay(time)}.txt`, new Blob([record], { type: "text/plain" }));
  dialogs.open({
    title,
    body: [copyBox.box, copyBox.result],
    actions: [
      { id: "copy", label: words.say("share.copy"), run: () => void copyBox.copy() },
      { id: "download", label: words.say("share.download"), primary: true, run: save },
    ],
  });
}
