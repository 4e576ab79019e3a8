import { PIECES } from "../board/picture/scene.ts";
import { TOP_LEVEL } from "../core/levels.ts";
import { RULE_SETS, readRules, resolveRules } from "../core/rules.ts";
import { SIDES } from "../core/sides.ts";
import { readTimeControl, type TimeControl } from "../game/time-control.ts";
import { echo } from "../i18n/echo.ts";
import { matchLanguage } from "../i18n/match-language.ts";
import { readServer } from "../live/server-address.ts";
import { THEMES } from "../platform/storage/settings.ts";
import { LESSON_IDS, type LessonId, tidyPuzzleId } from "./lesson-ids.ts";
import { COLOUR_NAMES, type Options } from "./options.ts";

export type OptionName = Exclude<keyof Options, "named">;
export type GivenOptions = Readonly<Partial<Record<OptionName, string>>>;

export type WrongOption = {
  readonly name: OptionName;
  readonly value: string;
  readonly allowed: string;
};

export const OPTION_NAMES = [
  ...["rules", "opponent", "level", "side", "clock", "moves", "lang", "languages", "theme", "pieces"],
  ...["heading", "layout", "hints", "links", "sound", "storage", "kiosk", "idle", "lesson", "puzzle"],
  ...["server", "join", "messages"],
  ...["assignment", "handin", "colours"],
] as const satisfies readonly OptionName[];

export const IDLE_SECONDS = { least: 5, usual: 60, most: 3600 };
export const LONGEST_HEADING = 80;

interface Reader<Value> {
  readonly allowed: string;
  /** Undefined if the text is not allowed. */
  read(text: string): Value | undefined;
}

function oneOf<Value extends string>(values: readonly Value[]): Reader<Value> {
  return { allowed: values.join(", "), read: (text) => values.find((value) => value === text.toLowerCase()) };
}

function between(least: number, most: number): Reader<number> {
  const fits = (text: string): boolean => /^\d+$/.test(text) && Number(text) >= least && Number(text) <= most;
  return { allowed: `${least}–${most}`, read: (text) => (fits(text) ? Number(text) : undefined) };
}

const SWITCH: Reader<boolean> = {
  allowed: "on, off",
  read: (text) =>
    /^(off|no|false|0)$/i.test(text) ? false : /^(on|yes|true|1|kiosk)$/i.test(text) || undefined,
};

const CLOCK: Reader<TimeControl | null> = {
  allowed: "off, 5+3, 10+0, …",
  read: (text) => (SWITCH.read(text) === false ? null : readTimeControl(text)),
};

const COLOURS: Reader<readonly string[]> = {
  allowed: `${COLOUR_NAMES.length} × rrggbb`,
  read(text) {
    const all = text.match(/[^\s,;#]+/g) ?? [];
    const fits = all.length === COLOUR_NAMES.length && all.every((one) => /^[\da-f]{6}$/i.test(one));
    return fits ? all.map((one) => `#${one}`) : undefined;
  },
};

/** An element's attributes, overridden by the URL's options where the element is the whole page. */
export function givenOptions(element: Element, query: string): GivenOptions {
  const inUrl = new Map([...new URLSearchParams(query)].map(([name, value]) => [name.toLowerCase(), value]));
  // A link must not be able to send a player to a stranger's server, or to put words in the game's mouth.
  inUrl.delete("server");
  inUrl.delete("messages");
  const given = OPTION_NAMES.map((name) => [name, (inUrl.get(name) ?? element.getAttribute(name))?.trim()]);
  return Object.fromEntries(given.filter(([, value]) => value !== undefined));
}

interface Reading<Read> {
  readonly options: Read;
  readonly wrong: WrongOption[];
}

function optionReader(given: GivenOptions, wrong: WrongOption[]) {
  return <Value>(name: OptionName, reader: Reader<Value>, usual: Value): Value => {
    const text = given[name];
    const value = text ? reader.read(text) : usual;
    if (value === undefined) wrong.push({ name, value: echo(text ?? ""), allowed: reader.allowed });
    return value ?? usual;
  };
}

/** The options that can be read before the core has loaded. */
export function readHostOptions(
  given: GivenOptions,
  shipped: readonly string[],
): Reading<Omit<Options, "rules" | "level" | "named">> {
  const wrong: WrongOption[] = [];
  const option = optionReader(given, wrong);
  const allowed = shipped.join(", ");
  const readLanguages = (text: string): string[] | undefined => {
    const codes = text.split(/[\s,;]+/).flatMap((wish) => (wish ? [matchLanguage([wish], shipped)] : []));
    return codes.length > 0 && codes.every((code) => code !== null) ? [...new Set(codes)] : undefined;
  };
  const readHeading = (text: string): string | undefined =>
    text.length <= LONGEST_HEADING ? text : undefined;
  // Like any boolean attribute, `kiosk` is on when it is merely present.
  const kiosk = option("kiosk", SWITCH, given.kiosk === "");
  const layout = option("layout", oneOf(["upright", "tabletop"] as const), "upright");
  const address = { allowed: "https://…", read: (text: string) => readServer(text) ?? undefined };
  const server = kiosk ? null : option<string | null>("server", address, null);
  const options = {
    server,
    join: given.join || null,
    opponent: option(
      "opponent",
      oneOf<Options["opponent"]>(server ? ["computer", "human", "live"] : ["computer", "human"]),
      layout === "tabletop" ? "human" : "computer",
    ),
    side: option("side", oneOf(SIDES), "dark"),
    clock: option("clock", CLOCK, null),
    moves: given.moves ?? "",
    lesson: option<LessonId | null>("lesson", oneOf(LESSON_IDS), null),
    puzzle: given.puzzle ? tidyPuzzleId(given.puzzle) || given.puzzle : null,
    assignment: given.assignment ?? "",
    handin: option("handin", SWITCH, true),
    lang: option("lang", { allowed, read: (text) => matchLanguage([text], shipped) ?? undefined }, null),
    languages: option("languages", { allowed, read: readLanguages }, shipped),
    messages: given.messages ?? "",
    theme: option("theme", oneOf(THEMES), "auto"),
    colours: option("colours", COLOURS, []),
    pieces: option("pieces", oneOf(PIECES), "cows"),
    heading: option("heading", { allowed: `≤ ${LONGEST_HEADING}`, read: readHeading }, ""),
    layout,
    hints: option("hints", SWITCH, true),
    links: option("links", SWITCH, true) && !kiosk,
    sound: option("sound", SWITCH, true),
    storage: option("storage", SWITCH, true) && !kiosk,
    kiosk,
    idle: option("idle", between(IDLE_SECONDS.least, IDLE_SECONDS.most), IDLE_SECONDS.usual),
  };
  return { options, wrong };
}

export function readOptions(given: GivenOptions, shipped: readonly string[]): Reading<Options> {
  const { options, wrong } = readHostOptions(given, shipped);
  const option = optionReader(given, wrong);
  const anyRules = { allowed: RULE_SETS.join(", "), read: (text: string) => readRules(text) ?? undefined };
  const rules = option("rules", anyRules, resolveRules("one-shot"));
  const level = option<number | null>("level", between(1, TOP_LEVEL), null);
  const named = (["rules", "opponent"] as const).filter(
    (name) => given[name] && wrong.every((one) => one.name !== name),
  );
  return { options: { ...options, rules, level, named }, wrong };
}
