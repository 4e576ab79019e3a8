import {
  decodeText,
  type GameRecord,
  MAX_RECORD_BYTES,
  type RecordProblem,
  readRecords,
} from "../../core/records.ts";
import type { Rules } from "../../core/types.ts";
import { tellRecordProblem } from "../../game/narration/record-problem.ts";
import { readRoster } from "../../game/roster.ts";
import { isSameGame } from "../../game/saves/saved-game.ts";
import type { Words } from "../../i18n/words.ts";
import { asPlayer } from "../../shell/feature.ts";
import { el } from "../../ui/dom.ts";
import { addGames, gamesOfRecords } from "./add-records.ts";
import { fullNameOfRules, rulesQuestion, settleRules } from "./ask-rules.ts";
import {
  type Backup,
  isBackupOf,
  looksLikeBackup,
  MOST_BACKUP_MEGABYTES,
  type Restored,
  readBackup,
  restoreBackup,
} from "./backup.ts";
import type { Host } from "./host.ts";
import { openMyGames } from "./my-games.ts";

/** More text than this makes a text box crawl on a cheap phone. */
const LONGEST_SHOWN = 50_000;
/** The topic of notices about what was opened. */
const OPENED = "opened";
/** Of more faulty games than this, the rest are only counted. */
const MOST_NAMED = 5;

const NOT_READ = { damaged: "games.bad-backup", newer: "open.newer-version" } as const;

interface Failure {
  readonly message: string;
  readonly line?: number | null;
  /** What to show in the box, for correction. */
  readonly text?: string;
}

/** A game that could not be read, with its number in a text of several. */
interface Faulty {
  readonly number: number | null;
  readonly problem: RecordProblem;
}

function chooseFile(host: Host): void {
  // Safari forgets a picker that is not on the page.
  const picker = host.frame.element.appendChild(el("input", { type: "file", hidden: true }));
  for (const type of ["change", "cancel"]) picker.addEventListener(type, () => picker.remove());
  picker.addEventListener("change", () => picker.files?.[0] && void openGiven(host, picker.files[0]));
  picker.click();
}

export function openList(host: Host, news?: string): void {
  openMyGames(host, () => chooseFile(host), { news });
}

function tellAdded(words: Words, { added, unreadable }: Restored): string {
  const lost = unreadable > 0 ? [words.say("games.unreadable", { count: unreadable })] : [];
  return [words.say("games.added", { count: added }), ...lost].join(" ");
}

function tellGuessedRules(words: Words, records: readonly GameRecord[]): string {
  const names = records
    .filter(({ fittingRules }) => fittingRules.length > 0)
    .map(({ game }) => fullNameOfRules(words, game.rules));
  return names.length > 0 ? words.say("open.rules", { rules: [...new Set(names)].join(", ") }) : "";
}

function tellFaulty(words: Words, faulty: readonly Faulty[]): string {
  const tell = ({ number, problem }: Faulty): string[] => [
    ...(number ? [words.say("open.faulty-game", { number })] : []),
    tellRecordProblem(words, problem),
  ];
  return faulty.slice(0, MOST_NAMED).flatMap(tell).join(" ");
}

function readGames(text: string, rules: Rules): { records: GameRecord[]; faulty: Faulty[] } {
  const read = readRecords(text, { rules });
  const games = read.ok ? read.value : [read];
  return {
    records: games.flatMap((game) => (game.ok ? [game.value] : [])),
    faulty: games.flatMap((game, index) =>
      game.ok ? [] : [{ number: games.length > 1 ? index + 1 : null, problem: game.problem }],
    ),
  };
}

/** One game goes on the board, and several into the list. */
async function openRecords(
  host: Host,
  records: readonly GameRecord[],
  faulty: readonly Faulty[],
): Promise<Failure | null> {
  const { dialogs, notices, saves, session, store, words } = host;
  const games = gamesOfRecords(records, store, saves, session.seating);
  notices.remove(OPENED);
  if (games.length === 1 && games[0] && faulty.length === 0) {
    dialogs.close();
    saves.open(games[0]);
    saves.save();
    if (tellGuessedRules(words, records)) notices.add(OPENED, (words) => tellGuessedRules(words, records));
    return null;
  }
  const added = await addGames(store, saves, games);
  if (added === null) return { message: words.say("games.no-room") };
  const news = [
    tellAdded(words, { added, unreadable: faulty.length }),
    tellFaulty(words, faulty),
    tellGuessedRules(words, records),
  ];
  openList(host, news.filter(Boolean).join(" "));
  return null;
}

async function restore(host: Host, backup: Backup): Promise<void> {
  const { words, store, saves } = host;
  const restored = await restoreBackup(store, saves, backup);
  if (!restored) return openPasteBox(host, { message: words.say("games.no-room") });
  // The game on the board may have been played on elsewhere.
  const { current } = saves;
  const latest = current && saves.read(current.key);
  if (latest && !isSameGame(latest, current)) saves.open(latest);
  // The list is one player's, and may show none of the games that were counted.
  const isShared = backup.isWhole && readRoster(store).profiles.length > 1;
  const others = isShared ? [words.say("games.restored.others")] : [];
  openList(host, [words.say("games.restored"), tellAdded(words, restored), ...others].join(" "));
}

async function openBackup(host: Host, text: string): Promise<Failure | null> {
  const backup = readBackup(text);
  if (typeof backup === "string") return { message: host.words.say(NOT_READ[backup]) };
  const owns = (profile: string): boolean => isBackupOf(host.store, backup, profile);
  if (backup.isWhole) await restore(host, backup);
  else await asPlayer(host.features, owns, () => void restore(host, backup));
  return null;
}

/** Opens a link or records; otherwise says why not, and changes nothing. */
async function openText(host: Host, text: string): Promise<Failure | null> {
  const { words, session } = host;
  let claim: string | null = null;
  for (const feature of host.features) {
    const answer = await feature.openText?.(text);
    if (answer === true) return null;
    if (answer) claim = answer.problem;
  }
  const { records, faulty } = readGames(text, session.controller.table.game.rules);
  const first = faulty[0]?.problem;
  if (first && records.length === 0) {
    // A record that is wrong only some turns in was not meant as a link.
    if (claim && (first.turn ?? 0) <= 1) return { message: claim, text };
    return { message: tellFaulty(words, faulty), line: first.line, text };
  }
  const settled = await settleRules(records, (rules) => readGames(text, rules).records, rulesQuestion(host));
  if (settled) return openRecords(host, settled, faulty);
  // Unless another dialog took its place, the question goes back to the text.
  return host.dialogs.isOpen || host.signal.aborted ? null : { message: "", text };
}

async function open(host: Host, given: File | string): Promise<Failure | null> {
  const { words } = host;
  const file = typeof given === "string" ? new Blob([given]) : given;
  if (looksLikeBackup(await file.slice(0, 1000).text())) {
    return file.size > MOST_BACKUP_MEGABYTES * 1e6
      ? { message: words.say("games.large-backup", { most: MOST_BACKUP_MEGABYTES }) }
      : openBackup(host, await file.text());
  }
  if (file.size > MAX_RECORD_BYTES) return { message: words.say("open.too-large") };
  const text = decodeText(new Uint8Array(await file.arrayBuffer()));
  if (host.signal.aborted) return null;
  return text.ok ? openText(host, text.value) : { message: tellRecordProblem(words, text.problem) };
}

/** Opens what was pasted, dropped or chosen. If it cannot, the paste box shows it with the reason. */
export async function openGiven(host: Host, given: File | string): Promise<void> {
  const failure = await open(host, given).catch((error: unknown) => {
    // The file has gone, or is a folder.
    if (error instanceof DOMException) return { message: host.words.say("open.not-text") };
    throw error;
  });
  if (failure) openPasteBox(host, failure);
}

function selectLine(box: HTMLTextAreaElement, line: number): void {
  const lines = box.value.split("\n");
  const start = lines.slice(0, line - 1).reduce((sum, { length }) => sum + length + 1, 0);
  box.setSelectionRange(start, start + (lines[line - 1]?.length ?? 0));
  box.scrollTop = (box.scrollHeight * start) / box.value.length - box.clientHeight / 2;
}

export function openPasteBox(host: Host, failure?: Failure): void {
  const { dialogs, words } = host;
  const typing = { spellcheck: "false", autocapitalize: "off", autocorrect: "off" };
  const result = el("p", { id: "open-problem", role: "alert", class: "result" }, failure?.message ?? null);
  const problem = failure?.message ? { "aria-invalid": "true", "aria-describedby": result.id } : {};
  const text = failure?.text ?? "";
  const box = el(
    "textarea",
    { class: "code", rows: 5, ...typing, ...problem },
    text.length > LONGEST_SHOWN ? "" : text,
  );
  box.addEventListener("paste", (event) => {
    const pasted = event.clipboardData?.getData("text") ?? "";
    if (pasted.length <= LONGEST_SHOWN) return;
    event.preventDefault();
    void openGiven(host, pasted);
  });
  dialogs.open({
    title: words.say("open.title"),
    body: [el("label", {}, words.say("open.label"), box), result],
    focus: box,
    actions: [
      { id: "file", icon: "folder", label: words.say("open.file"), run: () => chooseFile(host) },
      {
        id: "open",
        label: words.say("games.open"),
        primary: true,
        run: () => void openGiven(host, box.value),
      },
    ],
  });
  if (failure?.line) selectLine(box, failure.line);
}
