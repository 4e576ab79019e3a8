import { CLASS_TABLE_FORMAT, type ClassTable, newClassTable } from "../../../classroom/class-table.ts";
import { writeRules } from "../../../core/rules.ts";
import { usePage } from "../frame/page.tsx";
import type { StoredList } from "../lists/stored-list.ts";
import { useList } from "../lists/use-list.ts";

export interface AssignmentsProps {
  readonly list: StoredList<ClassTable>;
}

/** One list, for the place where assignments are set and the place where they come back. */
export function useAssignments(): StoredList<ClassTable> {
  const { choices } = usePage();
  return useList("assignment", CLASS_TABLE_FORMAT, () =>
    newClassTable(writeRules(choices.options.rules), choices.options.lang ?? ""),
  );
}
