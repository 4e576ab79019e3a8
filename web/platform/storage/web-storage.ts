export const PREFIX = "morabaraba:";

export type AreaName = "localStorage" | "sessionStorage";
export type Areas = Pick<Window, AreaName>;

/** Null if the browser refuses: the area is full, or in a sandboxed frame may not even be named. */
export function inArea<Result>(areas: Areas, name: AreaName, use: (area: Storage) => Result): Result | null {
  try {
    return use(areas[name]);
  } catch {
    return null;
  }
}

/** The items whose keys pass a test, in the order of their keys. */
export function itemsIn(
  areas: Areas,
  name: AreaName,
  isWanted: (key: string) => boolean,
): [string, string][] {
  const items = inArea(areas, name, (area) =>
    Object.keys(area)
      .filter(isWanted)
      .sort()
      .map((key): [string, string] => [key, area.getItem(key) ?? ""]),
  );
  return items ?? [];
}
