import type { FunctionComponent, JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { type Page, renderIn, usePage, useWatched } from "../frame/page.tsx";
import { Button } from "../widgets/controls.tsx";
import type { DeskProps } from "./desk.ts";
import { Invitation } from "./hall-card.tsx";
import { PairingsTable, pairingRows, StandingsTable, standingRows, tellByes, titleOf } from "./tables.tsx";

export type Projected = "pairings" | "standings";

const TYPE_PIXELS = { most: 64, least: 12 };
const MOST_COLUMNS = 5;

/** Takes the number of columns that allows the largest type. */
function fit(
  holder: HTMLElement,
  page: Page,
  rows: string[][],
  Part: FunctionComponent<{ rows: string[][] }>,
): void {
  const layOut = (columns: number): number => {
    const each = Math.ceil(rows.length / columns);
    const parts = Array.from({ length: columns }, (_, index) => rows.slice(index * each, (index + 1) * each));
    renderIn(
      holder,
      page,
      parts.map((part) => part.length > 0 && <Part rows={part} />),
    );
    let size = TYPE_PIXELS.most;
    for (let tries = 0; tries < 4; tries++) {
      holder.style.fontSize = `${size}px`;
      const excess = Math.max(
        holder.scrollHeight / holder.clientHeight,
        holder.scrollWidth / holder.clientWidth,
      );
      if (excess <= 1) break;
      size = Math.floor(size / excess);
    }
    return size;
  };
  const sizes = Array.from({ length: MOST_COLUMNS }, (_, index) => layOut(index + 1));
  const largest = Math.max(...sizes);
  layOut(largest < TYPE_PIXELS.least ? 1 : sizes.indexOf(largest) + 1);
  holder.style.fontSize = `${Math.max(largest, TYPE_PIXELS.least)}px`;
}

interface ProjectorProps extends DeskProps {
  readonly view: Projected;
  /** Null closes it. */
  onView(view: Projected | null): void;
}

/** The latest round or the standings, as large as the screen allows. It follows every change, in any tab. */
export function Projector({ desk: { tournament, link }, view, onView }: ProjectorProps): JSX.Element {
  const page = usePage();
  const { words } = page;
  const { isFailing } = useWatched(page.store);
  const dialog = useRef<HTMLDialogElement>(null);
  const tables = useRef<HTMLDivElement>(null);
  const number = tournament.rounds.length;
  const round = view === "pairings" ? tournament.rounds.at(-1) : undefined;
  const rows = round ? pairingRows(tournament, round) : standingRows(words, tournament);

  useLayoutEffect(() => {
    // The dialog opens second, because whichever comes last is on top.
    const show = (): void => dialog.current?.showModal();
    Promise.resolve(document.documentElement.requestFullscreen?.()).then(show, show);
    return () => void (document.fullscreenElement && document.exitFullscreen());
  }, []);
  useLayoutEffect(() => {
    const holder = tables.current;
    if (!holder) return;
    // It is told of the first size too.
    const sizes = new ResizeObserver(() => fit(holder, page, rows, round ? PairingsTable : StandingsTable));
    sizes.observe(holder, { box: "border-box" });
    return () => sizes.disconnect();
  }, [JSON.stringify(rows)]);

  return (
    <dialog class="projector" aria-labelledby="projected" ref={dialog} onClose={() => onView(null)}>
      <header>
        <h2 id="projected">
          {titleOf(words, tournament)}{" "}
          {number > 0 && <span>{words.say(round ? "desk.round" : "standings.after", { number })}</span>}
        </h2>
        <div class="actions">
          {number > 0 && (
            <Button onClick={() => onView(round ? "standings" : "pairings")}>
              {round ? words.say("desk.standings") : words.say("desk.round", { number })}
            </Button>
          )}
          <Button icon="close" onClick={() => dialog.current?.close()}>
            {words.say("tool.close")}
          </Button>
        </div>
        <p role="alert" class="warning">
          {isFailing && words.say("list.unsaved")}
        </p>
      </header>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls on a small screen */}
      <div class="tables" tabIndex={0} ref={tables} />
      {link && <Invitation link={link} />}
      <p>{round && tellByes(words, tournament, round)}</p>
    </dialog>
  );
}
