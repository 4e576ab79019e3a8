import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { LONGEST_HEADING } from "../../../content/read-options.ts";
import type { Words } from "../../../i18n/words.ts";
import { nameKey } from "../../../platform/names.ts";
import { download } from "../../../ui/hand-over.ts";
import { useWatched, useWords } from "../frame/page.tsx";
import { Button, FileButton, Select, TextField } from "../widgets/controls.tsx";
import type { Listed, StoredList, Titled } from "./stored-list.ts";

const MOST_MEGABYTES = 2;

interface ListProps<Item extends Titled> {
  readonly list: StoredList<Item>;
}

/** Which of the items of one title this is, counted from the oldest. Zero if it has the title to itself. */
function numberOf(all: readonly Listed<Titled>[], { id, item }: Listed<Titled>): number {
  const twins = all.filter((other) => nameKey(other.item.title) === nameKey(item.title));
  return twins.length > 1 ? twins.findIndex((twin) => twin.id === id) + 1 : 0;
}

/** Items of one title are told apart by a number, and by the day on which each was made. */
export function labelOf(words: Words, all: readonly Listed<Titled>[], listed: Listed<Titled>): string {
  const title = listed.item.title || words.say("list.untitled");
  const number = numberOf(all, listed);
  const made = new Date(Number.parseInt(listed.id, 36));
  return number
    ? `${title} (${number}), ${made.toLocaleDateString(words.code, { dateStyle: "medium" })}`
    : title;
}

/** For a download of the open item, without its ending. */
export function fileNameOf<Item extends Titled>({ kind, all, id, current }: StoredList<Item>): string {
  const title = current.title.split(/\s+/).map(nameKey);
  return ["morabaraba", kind, ...title, numberOf(all, { id, item: current })].filter(Boolean).join("-");
}

export function ListSelect<Item extends Titled>(
  props: ListProps<Item> & { readonly label: string },
): JSX.Element {
  const words = useWords();
  const list = useWatched(props.list);
  const { all } = list;
  const entries = all.map((listed) => ({ value: listed.id, label: labelOf(words, all, listed) }));
  return <Select label={props.label} value={list.id} entries={entries} onChange={(id) => list.open(id)} />;
}

interface DeleteProps<Item extends Titled> extends ListProps<Item> {
  /** What else goes with the open item. */
  readonly warnings?: readonly string[];
}

export function DeleteButton<Item extends Titled>({ list, warnings = [] }: DeleteProps<Item>): JSX.Element {
  const words = useWords();
  const remove = (): void => {
    const name = labelOf(words, list.all, { id: list.id, item: list.current });
    if (confirm([...warnings, words.say("list.delete.ask", { name })].join("\n\n"))) list.remove();
  };
  return (
    <Button icon="close" onClick={remove}>
      {words.say("list.delete")}
    </Button>
  );
}

/** Chooses what is open, and takes it to and from a file. */
export function ListBar<Item extends Titled>(
  props: DeleteProps<Item> & { readonly label: string },
): JSX.Element {
  const words = useWords();
  const list = useWatched(props.list);
  const [saved, setSaved] = useState({ id: "", name: "" });
  const save = (): void => {
    const name = `${fileNameOf(list)}.json`;
    download(name, new Blob([list.export()], { type: "application/json" }));
    setSaved({ id: list.id, name });
  };
  const open = async (file: File): Promise<string | null> => {
    const problem = list.import(await file.text());
    if (problem === "newer") return words.say("open.newer-version");
    return problem && words.say("list.unreadable", { name: file.name });
  };
  return (
    <div class="list-bar">
      <ListSelect {...props} />
      <div class="actions">
        <Button icon="new" onClick={() => list.add()}>
          {words.say("list.new")}
        </Button>
        <Button icon="download" onClick={save}>
          {words.say("list.save")}
        </Button>
        <DeleteButton {...props} />
        <FileButton
          label={words.say("list.open")}
          accept=".json,application/json"
          mostMegabytes={MOST_MEGABYTES}
          onFile={open}
        />
      </div>
      <small role="status">
        {saved.id === list.id ? words.say("teachers.downloaded", saved) : words.say("list.help")}
      </small>
    </div>
  );
}

export function TitleField<Item extends Titled>(props: ListProps<Item>): JSX.Element {
  const list = useWatched(props.list);
  return (
    <TextField
      label={useWords().say("list.title")}
      value={list.current.title}
      most={LONGEST_HEADING}
      onChange={(title) => list.change((item) => ({ ...item, title }))}
    />
  );
}
