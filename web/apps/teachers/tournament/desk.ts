import { TOURNAMENT_FORMAT } from "../../../classroom/tournament/format.ts";
import { newTournament, resultsMissing, type Tournament } from "../../../classroom/tournament/tournament.ts";
import type { Words } from "../../../i18n/words.ts";
import { button, type Child, el } from "../../../ui/dom.ts";
import { icon } from "../../../ui/icons.ts";
import type { Page } from "../place.ts";
import { redraw } from "../redraw.ts";
import { Shelf } from "../shelf.ts";
import { downloadCsv, shelfBar } from "../shelf-bar.ts";
import { step } from "../step.ts";
import { printCertificates, printStandings } from "./papers.ts";
import { playersStep } from "./players.ts";
import { Projector } from "./projector.ts";
import { Rounds } from "./rounds.ts";
import { crossTable, standingRows, standingsTable } from "./tables.ts";

function standingsStep(words: Words, shelf: Shelf<Tournament>, projector: Projector): HTMLElement {
  const shown = el("div", { class: "scrolls", tabindex: 0 });
  const certificates = button([icon("learn"), words.say("desk.certificates")], () =>
    printCertificates(words, shelf.current),
  );
  const actions = el(
    "div",
    { class: "actions" },
    button([icon("file"), words.say("desk.print")], () => printStandings(words, shelf.current)),
    button([icon("picture"), words.say("desk.project")], () => projector.open("standings")),
    button([icon("download"), words.say("shelf.csv")], () =>
      downloadCsv(shelf, crossTable(words, shelf.current)),
    ),
    certificates,
  );
  const section = step(
    "table",
    words.say("desk.standings"),
    actions,
    shown,
    el("small", {}, words.say("desk.tie-break.help")),
  );
  shelf.follow(() => {
    section.hidden = shelf.current.rounds.length === 0;
    certificates.disabled = resultsMissing(shelf.current) > 0;
    redraw(shown, standingsTable(words, standingRows(shelf.current)));
  });
  return section;
}

/** Only a page that a live server has marked offers play on screens. */
function hallCard(page: Page, shelf: Shelf<Tournament>, projector: Projector): Child {
  const server = document.querySelector<HTMLMetaElement>('meta[name="morabaraba-server"]')?.content;
  if (!server) return null;
  const card = el("section", { class: "card hall" });
  import("./hall/hall-step.ts").then(
    ({ HallStep }) => new HallStep(page, shelf, projector, server).begin(card),
    () => card.append(page.words.say("problem.loading")),
  );
  return card;
}

export function build(page: Page): Child[] {
  const { words } = page;
  const blank = (): Tournament => newTournament("", Math.floor(Math.random() * 2 ** 31));
  const shelf = new Shelf("tournament", TOURNAMENT_FORMAT, blank);
  const projector = new Projector(words, shelf);
  return [
    shelfBar(words, shelf, words.say("desk.shelf")),
    step("entrants", words.say("desk.players"), ...playersStep(words, shelf)),
    el(
      "div",
      { class: "stack wide" },
      step(
        "rounds",
        words.say("desk.play"),
        ...new Rounds(words, shelf, projector).children,
        hallCard(page, shelf, projector),
      ),
      standingsStep(words, shelf, projector),
    ),
    projector.element,
  ];
}
