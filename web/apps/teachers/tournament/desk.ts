import { useLayoutEffect, useMemo, useReducer } from "preact/hooks";
import { type BoardState, type Edit, onBoardsOf, stakesOf } from "../../../classroom/hall/boards.ts";
import { HallLink, hallsToClose } from "../../../classroom/hall/hall-link.ts";
import { TOURNAMENT_FORMAT } from "../../../classroom/tournament/format.ts";
import { newTournament, type Tournament } from "../../../classroom/tournament/tournament.ts";
import { readServer } from "../../../live/server-address.ts";
import { usePage } from "../frame/page.tsx";
import type { StoredList } from "../lists/stored-list.ts";
import { useList } from "../lists/use-list.ts";

/** What every view of the desk is handed. */
export interface Desk {
  readonly list: StoredList<Tournament>;
  readonly tournament: Tournament;
  /** Null unless a live server has marked the page as its own. */
  readonly link: HallLink | null;
  /** The latest round's boards, by their keys. Empty while there is no hall. */
  readonly states: ReadonlyMap<string, BoardState>;
  /** The games and results that are at stake if the tournament becomes this one, in sentences. */
  warningsOf(after: Tournament): string[];
  /** The one way to change a round. It asks first if games or results are at stake, or with a `question`. */
  change(edit: Edit, question?: string): boolean;
}

export interface DeskProps {
  readonly desk: Desk;
}

const blank = (): Tournament => newTournament("", Math.floor(Math.random() * 2 ** 31));

function useHallLink(id: string): HallLink | null {
  const { store } = usePage();
  const marked = document.querySelector<HTMLMetaElement>('meta[name="morabaraba-server"]')?.content;
  const server = marked ? readServer(marked) : null;
  const link = useMemo(() => (server ? new HallLink(server, store, id) : null), [id]);
  const [, redraw] = useReducer<number, void>((count) => count + 1, 0);
  useLayoutEffect(() => {
    if (!link || !server) return;
    link.listen((moved) => moved === null && redraw());
    const closing = hallsToClose(store).filter((other) => other !== id);
    const links = [link, ...closing.map((other) => new HallLink(server, store, other))];
    return () => {
      for (const each of links) each.close();
    };
  }, [link]);
  return link;
}

export function useDesk(): Desk {
  const { words } = usePage();
  const list = useList("tournament", TOURNAMENT_FORMAT, blank);
  const link = useHallLink(list.id);
  const statesNow = (): Desk["states"] => (link?.notes ? link.boards : new Map());
  const warningsOf = (after: Tournament): string[] => {
    const stakes = stakesOf(list.current, after, statesNow());
    return (["stopped", "overruled", "disputed", "cleared"] as const)
      .filter((kind) => stakes[kind].length > 0)
      .map((kind) => words.say(`desk.stakes.${kind}`, { boards: stakes[kind].join(", ") }));
  };
  const change: Desk["change"] = (edit, question) => {
    const before = list.current;
    const after = edit(before);
    if (after === before) return false;
    const warnings = warningsOf(after);
    const asks = question !== undefined || warnings.length > 0;
    if (asks && !confirm([...warnings, question ?? words.say("desk.stakes.ask")].join("\n\n"))) return false;
    list.change(onBoardsOf(before, edit));
    return true;
  };
  return { list, tournament: list.current, link, states: statesNow(), warningsOf, change };
}
