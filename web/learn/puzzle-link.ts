import type { App } from "../app/app.ts";
import { CopyBox } from "../share/hand-over.ts";
import css from "../share/share.css";
import { PUZZLE_FRAGMENT } from "./names.ts";

function linkTo({ ownsPage }: App, id: string): string {
  const url = new URL(location.href);
  url.hash = ownsPage ? "" : PUZZLE_FRAGMENT + id;
  if (ownsPage) url.search = `puzzle=${id}`;
  return url.href;
}

export function openPuzzleLink(app: App, id: string): void {
  const { screen, words } = app;
  const title = words.say("link.label");
  const copyBox = new CopyBox(words, title, linkTo(app, id), 3);
  app.addStyles(css);
  screen.dialogs.open({
    title,
    body: [copyBox.box, copyBox.result],
    actions: [{ id: "copy", label: words.say("share.copy"), primary: true, run: () => void copyBox.copy() }],
  });
}
