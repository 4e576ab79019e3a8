import type { JSX } from "preact";
import { drawCow } from "../../../board/picture/cow.ts";
import { PRINT_PALETTE } from "../../../board/picture/still.ts";
import { standingsOf } from "../../../classroom/tournament/standings.ts";
import type { Round, Tournament } from "../../../classroom/tournament/tournament.ts";
import { writePoints } from "../../../game/points.ts";
import { useWords } from "../frame/page.tsx";
import { Canvas } from "../widgets/layout.tsx";
import { Sheet } from "../widgets/print.tsx";
import { PairingsTable, pairingRows, StandingsTable, standingRows, tellByes, titleOf } from "./tables.tsx";

const PRIZE_PLACES = 3;

interface PaperProps {
  readonly tournament: Tournament;
}

export function PairingsSheet(
  props: PaperProps & { readonly round: Round; readonly number: number },
): JSX.Element {
  const words = useWords();
  const { tournament, round, number } = props;
  return (
    <Sheet kind="list" title={titleOf(words, tournament)} subtitle={words.say("desk.round", { number })}>
      <PairingsTable rows={pairingRows(tournament, round)} />
      <p>{tellByes(words, tournament, round)}</p>
    </Sheet>
  );
}

export function StandingsSheet({ tournament }: PaperProps): JSX.Element {
  const words = useWords();
  const subtitle = words.say("standings.after", { number: tournament.rounds.length });
  return (
    <Sheet kind="list" title={titleOf(words, tournament)} subtitle={subtitle}>
      <StandingsTable rows={standingRows(words, tournament)} />
      <p>{words.say("desk.tie-break.help")}</p>
    </Sheet>
  );
}

function drawTwoCows(canvas: HTMLCanvasElement): void {
  const pen = Object.assign(canvas, { width: 720, height: 300 }).getContext("2d");
  if (!pen) return;
  drawCow(pen, { side: "dark", spent: false }, { x: 190, y: 150 }, 280, PRINT_PALETTE);
  drawCow(pen, { side: "light", spent: false }, { x: 530, y: 150 }, 280, PRINT_PALETTE);
}

/** One for everyone who played a game, winners first. Only the first three places are named. */
export function Certificates({ tournament }: PaperProps): JSX.Element {
  const words = useWords();
  const played = standingsOf(tournament).filter(({ meetings }) =>
    meetings.some(({ forfeited }) => !forfeited),
  );
  return (
    <>
      {played.map(({ player, place, points }) => (
        <article class="sheet certificate">
          <p class="game-name">{words.say("game.name")}</p>
          <h3>{words.say("desk.certificate")}</h3>
          <Canvas draw={drawTwoCows} deps={[]} />
          <p class="holder">{player.name}</p>
          <p>
            {place <= PRIZE_PLACES
              ? words.say("desk.certificate.place", { place, all: played.length })
              : words.say("desk.certificate.part")}
          </p>
          <h4>{titleOf(words, tournament)}</h4>
          <p>{`${words.say("standings.points")}: ${writePoints(points)}`}</p>
          <footer>
            <span>{words.say("desk.certificate.date")}</span>
            <span>{words.say("desk.certificate.signed")}</span>
          </footer>
        </article>
      ))}
    </>
  );
}
