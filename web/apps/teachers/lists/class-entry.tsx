import type { JSX } from "preact";
import { useState } from "preact/hooks";
import {
  CLASS_LIST_FORMAT,
  type ClassList,
  isSameClass,
  LEAST_CLASS,
  NO_CLASS,
  withPupils,
} from "../../../classroom/class-list/class-list.ts";
import { gridOfNames } from "../../../classroom/class-list/grid.ts";
import { useWords } from "../frame/page.tsx";
import { Select } from "../widgets/controls.tsx";
import { labelOf } from "./list-bar.tsx";
import { NamesBox } from "./names-box.tsx";
import type { StoredList } from "./stored-list.ts";
import { useList } from "./use-list.ts";

const NEW = "new";

export const useClasses = (): StoredList<ClassList> => useList("class", CLASS_LIST_FORMAT, () => NO_CLASS);

interface ClassEntryProps {
  readonly present: readonly string[];
  readonly most: number;
  /** The names differ from each other, and from those present. */
  onAdd(names: string[]): void;
}

/** Enters players from one of the teacher's classes, or from a list that then becomes one. */
export function ClassEntry({ present, most, onAdd }: ClassEntryProps): JSX.Element {
  const words = useWords();
  const classes = useClasses();
  const [chosen, choose] = useState<string | null>(null);
  const stored = classes.all
    .filter(({ item }) => item.names.length > 0)
    .map((listed, _, all) => ({ ...listed, label: labelOf(words, all, listed) }));
  /** The class that the names go to as well, if any. Latecomers belong with those who are present. */
  const homeOf = (names: readonly string[]): string => {
    const isClass = names.length >= LEAST_CLASS;
    const same = stored.find(({ item }) => isSameClass(item.names, isClass ? names : present));
    return chosen ?? same?.id ?? (isClass ? NEW : "");
  };
  const add = (fresh: string[], all: string[]): void => {
    const home = homeOf(all);
    if (home === NEW) classes.add({ title: `${all[0]} +${all.length - 1}`, names: all });
    else if (home) classes.change((list) => withPupils(list, all), home);
    choose(null);
    onAdd(fresh);
  };
  const homes = [
    ...stored.map(({ id, label }) => ({ value: id, label })),
    { value: NEW, label: words.say("teachers.list.new") },
    { value: "", label: words.say("set.none") },
  ];
  return (
    <NamesBox
      present={present}
      most={most}
      tooMany={words.say("desk.too-many", { most })}
      addLabel={(number) => words.say("desk.paste.add", { number })}
      offered={stored.map(({ label, item }) => ({ name: label, grid: gridOfNames(item.names) }))}
      terms={(all) => (
        <Select
          label={words.say("teachers.list.keep")}
          value={homeOf(all)}
          entries={homes}
          onChange={choose}
        />
      )}
      onAdd={add}
    />
  );
}
