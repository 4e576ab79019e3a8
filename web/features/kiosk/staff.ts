import { type Exhibit, MOST } from "../../content/story/exhibit.ts";
import type { Words } from "../../i18n/words.ts";
import { writeDay } from "../../platform/day.ts";
import { button, el, fill, setText } from "../../ui/dom.ts";
import { download } from "../../ui/hand-over.ts";
import { icon } from "../../ui/icons.ts";
import { qrCode } from "../../ui/qr-code.ts";
import type { Host } from "./host.ts";
import { csvOf, type Day, minutesOf } from "./totals.ts";
import type { Visits } from "./visits.ts";

const TRIES = 5;
const LOCK_MS = 60_000;
/** The days that the screen lists. The file has all of them. */
const LISTED_DAYS = 31;
/** As many as always fit a code that a phone can scan. */
const CODED_DAYS = 14;
/** Excel then splits at commas, also where it expects semicolons. An .xlsx writer would cost every player 20 KB. */
const SEPARATOR_LINE = "sep=,\r\n";

function totalsTable(words: Words, days: readonly Day[], nameOf: (code: string) => string): HTMLElement {
  const columns = ["day", "visits", "games", "minutes", "languages"] as const;
  const sum = (name: "visits" | "games" | "seconds"): number =>
    days.reduce((total, day) => total + day[name], 0);
  const row = (name: string, ...cells: (string | number)[]): HTMLElement =>
    el("tr", {}, el("th", { scope: "row" }, name), ...cells.map((cell) => el("td", {}, String(cell))));
  const rows = days.slice(0, LISTED_DAYS).map(({ date, visits, games, seconds, languages }) => {
    const used = Object.entries(languages).sort(([, one], [, other]) => other - one);
    const names = used.map(([code, count]) => `${nameOf(code)}\u00a0${count}`);
    return row(date, visits, games, minutesOf(seconds), names.join(", "));
  });
  const heads = columns.map((name) => el("th", { scope: "col" }, words.say(`staff.${name}`)));
  const all = row(words.say("staff.all"), sum("visits"), sum("games"), minutesOf(sum("seconds")), "");
  return el(
    "table",
    { class: "totals" },
    el("thead", {}, el("tr", {}, ...heads)),
    el("tbody", {}, all, ...rows),
  );
}

/** The daily totals, behind the curator's PIN. */
export class Staff {
  private wrongTries = 0;
  private lockedUntil = 0;

  constructor(
    private readonly host: Host,
    private readonly visits: Visits,
  ) {}

  /** `closed` is called as each of its dialogs closes or is replaced. */
  askForPin(exhibit: Exhibit, closed: () => void): void {
    const { words, dialogs } = this.host;
    const dots = el("p", { class: "pin", role: "status" });
    let typed = "";
    const type = (digits: string): void => {
      typed = digits.slice(0, MOST.pin);
      setText(dots, "●".repeat(typed.length) || words.say("staff.enter-pin"));
    };
    const enter = (): void => {
      const given = typed;
      type("");
      if (performance.now() < this.lockedUntil) setText(dots, words.say("staff.locked"));
      else if (given === exhibit.pin) {
        this.wrongTries = 0;
        this.showTotals(exhibit, closed);
      } else if (given) {
        if (++this.wrongTries % TRIES === 0) this.lockedUntil = performance.now() + LOCK_MS;
        setText(dots, words.say("staff.wrong-pin"));
      }
    };
    const digit = (key: string): HTMLElement => button(key, () => type(typed + key));
    const erase = button(icon("back"), () => type(typed.slice(0, -1)));
    const done = button(icon("done"), enter, "primary");
    erase.setAttribute("aria-label", words.say("staff.erase"));
    done.setAttribute("aria-label", words.say("staff.open"));
    const pad = el("div", { class: "keypad" }, ...[..."123456789"].map(digit), erase, digit("0"), done);
    pad.addEventListener("keydown", ({ key }) => {
      if (/^\d$/.test(key)) type(typed + key);
      else if (key === "Backspace") type(typed.slice(0, -1));
    });
    type("");
    dialogs.open({ title: words.say("staff.title"), body: [dots, pad], focus: done, closed });
  }

  private showTotals(exhibit: Exhibit, closed: () => void): void {
    const { words, dialogs, languages } = this.host;
    const { days } = this.visits;
    const nameOf = (code: string): string => languages.find((known) => known.code === code)?.name ?? code;
    const state = !exhibit.counting ? "off" : this.visits.canKeep ? "on" : "not-kept";
    const shown = el("div", {}, days.length > 0 ? totalsTable(words, days, nameOf) : words.say("staff.none"));
    const save = (head: string) => (): void =>
      download(
        `morabaraba-visits-${writeDay(new Date())}.csv`,
        new Blob([head, csvOf(days)], { type: "text/csv" }),
      );
    const showCode = (): void => {
      const label = words.say("staff.code", { count: CODED_DAYS });
      const table = shown.querySelector("table");
      if (table) fill(shown, el("p", {}, label), qrCode(csvOf(days.slice(0, CODED_DAYS)), label));
      else fill(shown, totalsTable(words, days, nameOf));
    };
    const back = (): void => this.showTotals(exhibit, closed);
    const clear = (): void => {
      this.visits.clear();
      back();
    };
    const askToClear = (): void =>
      dialogs.open({
        title: words.say("staff.clear"),
        body: [el("p", {}, words.say("staff.clear.ask"))],
        actions: [
          { id: "cancel", label: words.say("tool.cancel"), primary: true, run: back },
          { id: "confirm", label: words.say("staff.clear"), run: clear },
        ],
        closed,
      });
    const actions = [
      { id: "clear", label: words.say("staff.clear"), run: askToClear },
      { id: "code", label: words.say("staff.qr"), run: showCode },
      { id: "export", label: words.say("staff.export"), run: save("") },
      {
        id: "spreadsheet",
        icon: "download",
        label: words.say("staff.spreadsheet"),
        primary: true,
        run: save(SEPARATOR_LINE),
      },
    ] as const;
    dialogs.open({
      title: words.say("staff.title"),
      body: [el("p", { class: "muted" }, words.say(`staff.counting.${state}`)), shown],
      wide: true,
      actions: days.length > 0 ? actions : [],
      closed,
    });
  }
}
