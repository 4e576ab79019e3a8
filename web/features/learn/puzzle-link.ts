import { PUZZLE_FRAGMENT } from "../../content/lesson-ids.ts";
import { pageAddress } from "../../shell/page-address.ts";
import css from "../../ui/hand-over.css";
import { CopyBox } from "../../ui/hand-over.ts";
import type { Host } from "./host.ts";

/** Null where the page has no address to give. */
export function puzzleLink(host: Pick<Host, "ownsPage" | "policy">, id: string): string | null {
  const address = !host.policy.unaided && pageAddress(host);
  return address ? address + (host.ownsPage ? "?puzzle=" : PUZZLE_FRAGMENT) + id : null;
}

export function openPuzzleLink(host: Host, link: string): void {
  const { dialogs, words } = host;
  const title = words.say("link.label");
  const copyBox = new CopyBox(words, title, link, 3);
  host.addStyles(css);
  dialogs.open({
    title,
    body: [copyBox.box, copyBox.result],
    actions: [{ id: "copy", label: words.say("share.copy"), primary: true, run: () => void copyBox.copy() }],
  });
}
