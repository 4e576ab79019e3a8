import type { Feature } from "../../shell/feature.ts";
import type { Host } from "./host.ts";
import { askToPersist } from "./persist.ts";

type Part = typeof import("./part.ts");

const MENU = [
  ["games.title", "folder", "openList"],
  ["open.title", "file", "openPasteBox"],
  ["share.record", "download", "openExport"],
  ["share.picture", "picture", "openWorksheet"],
  ["share.embed", "language", "openEmbed"],
] as const;

function isTyping({ target }: Event): boolean {
  return target instanceof Element && target.matches("textarea, input");
}

/** My games, and the ways in and out for records and pictures. */
export function library(host: Host): Feature {
  const { element } = host.frame;
  let loaded: { readonly part: Part; readonly names: InstanceType<Part["SeatNames"]> } | null = null;
  const load = (use: (part: Part) => void): Promise<void> =>
    host.load(import("./part.ts"), (part) => {
      for (const css of part.STYLES) host.addStyles(css);
      loaded ??= { part, names: new part.SeatNames() };
      use(part);
    });
  const withPart = (use: (part: Part) => void): void => void load(use);
  // Such a game's record takes more than the first load can write.
  const dress = async (): Promise<boolean> => {
    if (host.saves.current?.notes || (!loaded && host.session.clock)) await load(() => host.render());
    return false;
  };
  host.session.listen(({ kind }) => {
    if (kind === "opened" || (kind === "changed" && host.session.clock?.hasStarted === false)) void dress();
    if (kind === "result" && host.ownsPage && !host.store.isUnstored()) askToPersist();
  });
  const take = (event: Event, data: DataTransfer | null): void => {
    const given = data?.files[0] ?? (isTyping(event) ? "" : data?.getData("text"));
    if (!host.policy.sharing || !given) return;
    event.preventDefault();
    withPart((part) => void part.openGiven(host, given));
  };
  element.addEventListener("paste", (event) => take(event, event.clipboardData));
  element.addEventListener("drop", (event) => take(event, event.dataTransfer));
  element.addEventListener(
    "dragover",
    (event) => !host.policy.sharing || isTyping(event) || event.preventDefault(),
  );

  return {
    start: dress,
    record: () => loaded?.part.ownRecord(host) ?? null,
    // A referee elsewhere names the players itself.
    seat: (side) => (host.session.isRefereed ? null : (loaded?.names.show(host.saves.current, side) ?? null)),
    commands: (slot) =>
      slot === "menu:library" && host.policy.sharing
        ? MENU.map(([id, icon, open]) => ({
            id,
            icon,
            label: host.words.say(id),
            run: () => withPart((part) => part[open](host)),
          }))
        : [],
  };
}
