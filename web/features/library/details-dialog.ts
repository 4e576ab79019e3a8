import { DETAILS, type Details } from "../../game/details.ts";
import type { SavedGame } from "../../game/saves/saved-game.ts";
import { el, setText } from "../../ui/dom.ts";
import { detailsOf, notesWith } from "./documents.ts";
import type { Host } from "./host.ts";

const LONGEST_DETAIL = 200;
const WHOLE_DATE = /^\d{4}\.\d\d\.\d\d$/;

/** Edits a game's names, event and date. `back` shows what was open before. */
export function openDetails(host: Host, saved: SavedGame, back: () => void): void {
  const { dialogs, words, saves } = host;
  const before = detailsOf(saved);
  const labels: Details = {
    Dark: words.say("side.dark"),
    Light: words.say("side.light"),
    Event: words.say("games.event"),
    Date: words.say("games.date"),
  };
  const fields = DETAILS.map((name) => {
    // A date such as "1998.??.??" does not fit a calendar, and stays text.
    const isDate = name === "Date" && (before.Date === "" || WHOLE_DATE.test(before.Date));
    const input = el("input", {
      type: isDate ? "date" : "text",
      maxlength: LONGEST_DETAIL,
      autocomplete: "off",
    });
    input.value = isDate ? before.Date.replaceAll(".", "-") : before[name];
    return { name, input, first: input.value, isDate };
  });
  const problem = el("p", { role: "alert", class: "result" });
  const keep = (): void => {
    const changed = fields.filter(({ input, first }) => input.value !== first);
    const changes = changed.map(({ name, input, isDate }) => [
      name,
      isDate ? input.value.replaceAll("-", ".") : input.value,
    ]);
    // Another tab may have played on or commented since the dialog opened.
    const notesOf = (stored: SavedGame): string | null => notesWith(stored, Object.fromEntries(changes));
    if (notesOf(saves.read(saved.key) ?? saved) === null) {
      setText(problem, words.say("open.too-large"));
      return;
    }
    if (changed.length > 0) saves.annotate(saved.key, notesOf);
    host.render();
    back();
  };
  for (const { input } of fields) input.addEventListener("keydown", ({ key }) => key === "Enter" && keep());
  dialogs.open({
    title: words.say("games.details"),
    body: [
      ...fields.map(({ name, input }) => el("label", { class: "detail" }, el("b", {}, labels[name]), input)),
      problem,
    ],
    actions: [
      { id: "cancel", label: words.say("tool.cancel"), run: back },
      { id: "keep", label: words.say("games.keep"), primary: true, run: keep },
    ],
  });
}
