import { el } from "../../ui/dom.ts";
import notices from "./generated/notices.txt";
import type { Host } from "./host.ts";

/** The text is part of the script, so it shows offline, from a file and in a kiosk alike. */
export function openLicences({ dialogs, words }: Host): void {
  dialogs.open({
    title: words.say("about.licences"),
    body: [el("pre", { class: "licences", lang: "en" }, notices)],
    wide: true,
  });
}
