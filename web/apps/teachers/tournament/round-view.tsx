import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { giveBye, swapPlayers } from "../../../classroom/tournament/by-hand.ts";
import { roundsPlanned } from "../../../classroom/tournament/pairing.ts";
import { keyOf, type Round, seatedIn, takeBackRound } from "../../../classroom/tournament/tournament.ts";
import { useWords } from "../frame/page.tsx";
import { Button, Select } from "../widgets/controls.tsx";
import { usePrint } from "../widgets/print.tsx";
import { BoardRow } from "./board-row.tsx";
import type { DeskProps } from "./desk.ts";
import { PairingsSheet } from "./papers.tsx";
import { playerEntries, tellByes } from "./tables.tsx";

function ByHand({ desk, round }: DeskProps & { readonly round: Round }): JSX.Element {
  const words = useWords();
  const [one, setOne] = useState("");
  const [other, setOther] = useState("");
  const seated = seatedIn(round);
  const entries = playerEntries(
    desk.tournament.players.filter(({ id, playing }) => playing || seated.includes(id)),
  );
  return (
    <div class="card by-hand">
      <Select label={words.say("standings.player")} entries={entries} value={one} onChange={setOne} />
      <Select label={words.say("desk.swap.with")} entries={entries} value={other} onChange={setOther} />
      <div class="actions">
        <Button
          disabled={!one || !other || one === other}
          onClick={() => desk.change((now) => swapPlayers(now, Number(one), Number(other))) && setOther("")}
        >
          {words.say("desk.swap")}
        </Button>
        <Button
          disabled={!one || round.byes.includes(Number(one))}
          onClick={() => desk.change((now) => giveBye(now, Number(one)))}
        >
          {words.say("desk.bye")}
        </Button>
      </div>
      <small>{words.say("desk.by-hand.help")}</small>
    </div>
  );
}

/** The boards of one round, which is the latest until another is chosen. */
export function RoundView({ desk, onProject }: DeskProps & { onProject(): void }): JSX.Element {
  const words = useWords();
  const print = usePrint();
  const { tournament } = desk;
  const { rounds } = tournament;
  const [number, setNumber] = useState(rounds.length);
  const [isByHand, setByHand] = useState(false);
  const round = rounds[number - 1];
  if (!round) return <p class="empty">{words.say("desk.rounds.help")}</p>;
  const all = roundsPlanned(tournament);
  const entries = rounds.map((_, index) => ({
    value: String(index + 1),
    label: words.say("desk.round.of", { number: index + 1, all }),
  }));
  const isLatest = number === rounds.length;
  const earlier = rounds.slice(0, number - 1).flatMap(({ boards }) => boards);
  const met = new Set(earlier.flatMap(({ dark, light }) => [`${dark} ${light}`, `${light} ${dark}`]));
  return (
    <div class="stack">
      <div class="actions round">
        <Select
          label={words.say("desk.rounds")}
          hideLabel
          entries={entries}
          value={String(number)}
          onChange={(value) => setNumber(Number(value))}
        />
        <Button
          icon="file"
          onClick={() => print(<PairingsSheet tournament={tournament} round={round} number={number} />)}
        >
          {words.say("desk.print")}
        </Button>
        {isLatest && (
          <>
            <Button icon="picture" onClick={onProject}>
              {words.say("desk.project")}
            </Button>
            <Button icon="pencil" pressed={isByHand} onClick={() => setByHand(!isByHand)}>
              {words.say("desk.by-hand")}
            </Button>
            <Button
              icon="undo"
              onClick={() => desk.change(takeBackRound, words.say("desk.take-back.ask", { number }))}
            >
              {words.say("desk.take-back")}
            </Button>
          </>
        )}
      </div>
      {isLatest && isByHand && <ByHand desk={desk} round={round} />}
      <small>{words.say("desk.result.help")}</small>
      <ol class={isLatest && desk.states.size > 0 ? "boards on-screens" : "boards"}>
        {round.boards.map((board, index) => (
          <BoardRow
            desk={desk}
            board={board}
            gameKey={keyOf(number, board)}
            number={index + 1}
            isRepeat={met.has(`${board.dark} ${board.light}`)}
          />
        ))}
      </ol>
      {round.byes.length > 0 && <p>{tellByes(words, tournament, round)}</p>}
    </div>
  );
}
