import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { obstacleTo, pairRound, roundsPlanned } from "../../../classroom/tournament/pairing.ts";
import { PLAYERS, resultsMissing } from "../../../classroom/tournament/tournament.ts";
import { ignoreDoubleTaps } from "../../../ui/double-tap.ts";
import { useWords } from "../frame/page.tsx";
import { ListBar } from "../lists/list-bar.tsx";
import { Button } from "../widgets/controls.tsx";
import { type DeskProps, useDesk } from "./desk.ts";
import { HallCard } from "./hall-card.tsx";
import { PlayersView } from "./players-view.tsx";
import { type Projected, Projector } from "./projector.tsx";
import { RoundView } from "./round-view.tsx";
import { StandingsView } from "./standings-view.tsx";

const VIEWS = { players: "desk.players", round: "desk.play", standings: "desk.standings" } as const;
type View = keyof typeof VIEWS;

function PairButton({ desk, onPaired }: DeskProps & { onPaired(): void }): JSX.Element {
  const words = useWords();
  const { tournament } = desk;
  const { length } = tournament.rounds;
  const obstacle = obstacleTo(tournament);
  const values = { least: length > 0 ? 2 : PLAYERS.least, number: resultsMissing(tournament) };
  return (
    <div class="action">
      <p role="status">{obstacle && words.say(`desk.${obstacle}`, values)}</p>
      {(length === 0 || length < roundsPlanned(tournament)) && (
        <button
          type="button"
          class="primary"
          aria-disabled={obstacle !== null}
          onClick={() => desk.change(pairRound) && onPaired()}
        >
          {words.say("desk.pair", { number: length + 1 })}
        </button>
      )}
    </div>
  );
}

function OpenTournament({ desk }: DeskProps): JSX.Element {
  const words = useWords();
  const { rounds } = desk.tournament;
  const [view, setView] = useState<View>(rounds.length > 0 ? "round" : "players");
  const [projected, project] = useState<Projected | null>(null);
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => void (root.current && ignoreDoubleTaps(root.current)), []);
  return (
    <div class="desk stack" ref={root}>
      <div class="desk-bar">
        <div class="views">
          {(Object.keys(VIEWS) as View[]).map((name) => (
            <Button pressed={name === view} onClick={() => setView(name)}>
              {words.say(VIEWS[name])}
            </Button>
          ))}
        </div>
        <PairButton desk={desk} onPaired={() => setView("round")} />
      </div>
      {desk.link && view !== "standings" && (
        <HallCard desk={desk} link={desk.link} onProject={() => project("pairings")} />
      )}
      {/* Hidden and not taken away, so that a list which is half typed stays. */}
      <div hidden={view !== "players"}>
        <PlayersView desk={desk} />
      </div>
      {view === "round" && (
        <RoundView key={rounds.length} desk={desk} onProject={() => project("pairings")} />
      )}
      {view === "standings" && <StandingsView desk={desk} onProject={() => project("standings")} />}
      {!desk.link && view !== "standings" && <small>{words.say("hall.no-server")}</small>}
      {projected && <Projector desk={desk} view={projected} onView={project} />}
    </div>
  );
}

export function DeskPlace(): JSX.Element {
  const desk = useDesk();
  return (
    <>
      <ListBar
        list={desk.list}
        label={useWords().say("desk.list")}
        warnings={desk.warningsOf({ ...desk.tournament, rounds: [] })}
      />
      <OpenTournament key={desk.list.id} desk={desk} />
    </>
  );
}
