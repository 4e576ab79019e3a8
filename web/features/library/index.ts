import type { Feature } from "../../shell/feature.ts";
import { onDemand } from "../../shell/on-demand.ts";
import type { Command } from "../../ui/commands.ts";
import type { IconName } from "../../ui/icons.ts";
import type { Host } from "./host.ts";
import { askToPersist } from "./persist.ts";

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input");
}

/** My games, and the ways in and out for records and pictures. */
export function library(host: Host): Feature {
  const { element } = host.frame;
  const part = onDemand(
    host,
    () => import("./part.ts"),
    (code) => {
      for (const css of code.STYLES) host.addStyles(css);
      return { ...code, names: new code.SeatNames() };
    },
    { core: ["records"] },
  );
  // Writing such a game's record takes the record reader.
  const dress = async (): Promise<boolean> => {
    if (host.saves.current?.notes || host.session.clock) await part.fetch();
    return false;
  };
  host.session.listen(({ kind }) => {
    if (kind === "opened" || (kind === "changed" && host.session.clock?.hasStarted === false)) void dress();
    if (kind === "result" && host.ownsPage && host.store.database.lasts) askToPersist();
  });
  // Another tab may have given the game its first notes.
  host.store.listen((news) => news === "changed" && host.saves.current?.notes && void dress());
  const take = (event: Event, data: DataTransfer | null): void => {
    const given = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text"));
    if (!host.policy.sharing || !given) return;
    event.preventDefault();
    void part.use(({ openGiven }) => openGiven(host, given));
  };
  element.addEventListener("paste", (event) => take(event, event.clipboardData));
  element.addEventListener("drop", (event) => take(event, event.dataTransfer));
  element.addEventListener(
    "dragover",
    (event) => !host.policy.sharing || isTyping(event) || event.preventDefault(),
  );

  const command = (
    id: string,
    icon: IconName,
    label: "games.title" | "open.title" | "share.share",
    open: "openList" | "openPasteBox" | "openShare",
  ): Command => ({
    id,
    icon,
    label: host.words.say(label),
    run: () => void part.use((loaded) => loaded[open](host)),
  });

  return {
    start: dress,
    record: () => part.loaded?.ownRecord(host) ?? null,
    // A referee elsewhere names the players itself.
    seat: (side) =>
      host.session.isRefereed ? null : (part.loaded?.names.show(host.saves.current, side) ?? null),
    commands(slot) {
      if (!host.policy.sharing) return [];
      if (slot === "menu:places")
        return [
          command("games.title", "folder", "games.title", "openList"),
          command("open.title", "file", "open.title", "openPasteBox"),
        ];
      const hasEnded = host.isHome && host.session.controller.table.standing.outcome !== null;
      return [
        slot === (hasEnded ? "toolbar" : "menu:game") && command("share", "send", "share.share", "openShare"),
      ];
    },
  };
}
