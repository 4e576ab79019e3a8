// Who played a game, where and when, as its record's tags say.

export const DETAILS = ["Dark", "Light", "Event", "Date"] as const;
export type Details = Readonly<Record<(typeof DETAILS)[number], string>>;

/** Other programs name the players as chess does, where White moves first. */
export const ALIASES: Readonly<Record<string, string>> = { Dark: "White", Light: "Black" };

/** Unknown details are empty. A record writes them as question marks. */
export function detailsIn(tags: readonly (readonly string[])[]): Details {
  const tag = (wanted: string): string => {
    const value = tags.find(([name]) => name?.toLowerCase() === wanted.toLowerCase())?.[1] ?? "";
    const alias = ALIASES[wanted];
    return /^[?.]*$/.test(value) ? (alias ? tag(alias) : "") : value;
  };
  return { Dark: tag("Dark"), Light: tag("Light"), Event: tag("Event"), Date: tag("Date") };
}
