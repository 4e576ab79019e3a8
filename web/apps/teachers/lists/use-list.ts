import type { Format } from "../../../platform/storage/format.ts";
import { usePage, useWatched } from "../frame/page.tsx";
import { StoredList, type Titled } from "./stored-list.ts";

const lists = new Map<string, unknown>();

/** The page's one list of a kind, so that all places have the same item open. */
export function useList<Item extends Titled>(
  kind: string,
  format: Format<Item>,
  blank: () => Item,
): StoredList<Item> {
  const { store } = usePage();
  if (!lists.has(kind)) lists.set(kind, new StoredList(store, kind, format, blank));
  return useWatched(lists.get(kind) as StoredList<Item>);
}
