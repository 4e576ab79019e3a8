import type { Words } from "../../i18n/words.ts";
import { nameKey } from "../../platform/names.ts";
import { writeCsv } from "../../platform/spreadsheet.ts";
import { button, el, setText } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import { icon } from "../../ui/icons.ts";
import { dropDown } from "./drop-down.ts";
import { keyed, redraw } from "./redraw.ts";
import type { Shelf, Titled } from "./shelf.ts";

const MOST_MEGABYTES = 2;

function fileName<Item extends Titled>({ kind, current }: Shelf<Item>, ending: string): string {
  const title = current.title.split(/\s+/).map(nameKey).filter(Boolean);
  return `${["morabaraba", kind, ...title].join("-")}.${ending}`;
}

export function downloadCsv<Item extends Titled>(
  shelf: Shelf<Item>,
  rows: readonly (readonly (string | number)[])[],
): void {
  download(fileName(shelf, "csv"), new Blob([writeCsv(rows)], { type: "text/csv" }));
}

function filePicker<Item extends Titled>(
  words: Words,
  shelf: Shelf<Item>,
  result: HTMLElement,
): HTMLInputElement {
  const picker = el("input", { type: "file", accept: ".json,application/json", hidden: true });
  const open = async (file: File): Promise<string> => {
    const { name } = file;
    if (file.size > MOST_MEGABYTES * 1e6) return words.say("shelf.too-large", { name, most: MOST_MEGABYTES });
    const problem = shelf.import(await file.text().catch(() => ""));
    if (problem === "newer") return words.say("open.newer-version");
    return problem ? words.say("shelf.unreadable", { name }) : "";
  };
  picker.addEventListener("change", async () => {
    const [file] = picker.files ?? [];
    if (file) result.textContent = await open(file);
    picker.value = "";
  });
  return picker;
}

/** Chooses what is open, and takes it to and from a file. */
export function shelfBar<Item extends Titled>(words: Words, shelf: Shelf<Item>, label: string): HTMLElement {
  const chooser = el("div");
  const result = el("p", { role: "status" });
  const warning = el("p", { role: "alert", class: "warning" });
  const picker = filePicker(words, shelf, result);
  const titleOf = ({ title }: Item): string => title || words.say("shelf.untitled");
  const save = (): void => {
    const name = fileName(shelf, "json");
    download(name, new Blob([shelf.export()], { type: "application/json" }));
    result.textContent = words.say("teachers.downloaded", { name });
  };
  const remove = (): void => {
    if (confirm(words.say("shelf.delete.ask", { name: titleOf(shelf.current) }))) shelf.remove();
  };
  shelf.follow(() => {
    const entries = shelf.all.map(({ id, item }) => ({ value: id, label: titleOf(item) }));
    redraw(
      chooser,
      keyed(
        "open",
        dropDown(label, entries, shelf.id, (id) => shelf.open(id)),
      ),
    );
    const { problem } = shelf;
    setText(result, "");
    setText(
      warning,
      problem ? words.say(problem === "storage" ? "shelf.unsaved" : `problem.${problem}`) : "",
    );
  });
  addEventListener("storage", () => shelf.refresh());
  const actions = el(
    "div",
    { class: "actions" },
    button([icon("new"), words.say("shelf.new")], () => shelf.add()),
    button([icon("download"), words.say("shelf.save")], save),
    button([icon("folder"), words.say("shelf.open")], () => picker.click()),
    button([icon("close"), words.say("shelf.delete")], remove),
  );
  return el(
    "div",
    { class: "shelf" },
    chooser,
    actions,
    el("small", {}, words.say("shelf.help")),
    picker,
    result,
    warning,
  );
}

export function titleField<Item extends Titled>(
  words: Words,
  shelf: Shelf<Item>,
  longest: number,
): HTMLElement {
  const input = el("input", { type: "text", maxlength: longest, value: shelf.current.title });
  input.addEventListener("input", () => shelf.change((item) => ({ ...item, title: input.value.trim() })));
  return keyed(
    `title ${shelf.id}`,
    el("label", { class: "field" }, el("b", {}, words.say("shelf.title")), input),
  );
}
