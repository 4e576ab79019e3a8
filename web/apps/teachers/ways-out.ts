import type { Words } from "../../i18n/words.ts";
import { button, type Child, el, fill } from "../../ui/dom.ts";
import { copyFrom, download, tellCopied } from "../../ui/hand-over.ts";
import { qrCode } from "../../ui/qr-code.ts";
import type { Chosen } from "./frame/choices.ts";
import { whenSettled } from "./preview.ts";
import { scormPackage, singleFile } from "./take-away/downloads.ts";
import { type Attributes, frameSnippet, gameLink, scriptSnippet } from "./take-away/snippets.ts";

type Download = "file" | "scorm";
type Snippet = "link" | "frame" | "script";

const LOCAL_HOST = /^(localhost|127\..*|\[::1\]|0\.0\.0\.0)$/;

function card(words: Words, way: Download | Snippet, ...children: Child[]): HTMLElement {
  return el(
    "section",
    { class: `card ${way}`, "aria-labelledby": way },
    el("h3", { id: way }, words.say(`teachers.${way}`)),
    el("p", {}, words.say(`teachers.${way}.help`)),
    ...children,
  );
}

/** A button, and beside it what came of the last press. */
function action(label: string, choices: Chosen, run: () => Promise<string>, look?: string): HTMLElement {
  const result = el("span", { role: "status" });
  choices.follow(() => result.replaceChildren());
  const press = async () => {
    result.replaceChildren();
    result.textContent = await run();
  };
  return el(
    "div",
    { class: "action" },
    button(label, () => void press(), look),
    result,
  );
}

function downloadCard(
  words: Words,
  choices: Chosen,
  way: Download,
  make: (chosen: Attributes) => Promise<File>,
  note: Child = null,
) {
  const save = async () => {
    const file = await make(choices.attributes).catch(() => null);
    if (!file) return words.say("teachers.not-downloaded");
    download(file.name, file);
    return words.say("teachers.downloaded", { name: file.name });
  };
  return card(words, way, note, action(words.say(`teachers.${way}.get`), choices, save, "primary"));
}

/** The link as a QR code. A press fills the screen with it, for the class to scan from a projector. */
function qrButton(words: Words, choices: Chosen): HTMLElement {
  const draw = (): HTMLElement | null => qrCode(gameLink(choices.attributes), words.say("link.qr"));
  const enlarge = (): void => {
    const dialog = el("dialog", { class: "large-qr", "aria-label": words.say("link.qr") }, draw());
    dialog.append(button(words.say("tool.close"), () => dialog.close()));
    dialog.addEventListener("close", () => dialog.remove());
    document.body.appendChild(dialog).showModal();
  };
  const holder = button(words.say("link.qr"), enlarge, "qr-button");
  whenSettled(choices, () => {
    fill(holder, draw());
    holder.hidden = !holder.firstChild;
  });
  return holder;
}

function snippetCard(words: Words, choices: Chosen, way: Snippet, write: (chosen: Attributes) => string) {
  const text = el("textarea", { readonly: true, rows: 5, spellcheck: "false", "aria-labelledby": way });
  choices.follow(() => {
    text.value = write(choices.attributes);
  });
  const copy = async () => tellCopied(words, await copyFrom(text));
  const fields = el("div", { class: "snippet" }, text, way === "link" && qrButton(words, choices));
  return card(words, way, fields, action(words.say("share.copy"), choices, copy));
}

/** A card for each of `ways`. `grading` stands in the course package's. */
export function waysOut(
  words: Words,
  choices: Chosen,
  ways: readonly (Download | Snippet)[],
  grading: Child = null,
): Child[] {
  const snippets = { link: gameLink, frame: frameSnippet, script: scriptSnippet };
  const isLocal = LOCAL_HOST.test(location.hostname);
  return ways.flatMap((way) => {
    if (way === "file") return downloadCard(words, choices, way, singleFile);
    if (way === "scorm") return downloadCard(words, choices, way, scormPackage, grading);
    const warning = way === "link" && isLocal && el("p", { class: "warning" }, words.say("teachers.local"));
    return [warning, snippetCard(words, choices, way, snippets[way])];
  });
}
