import type { JSX } from "preact";
import { resultsMissing } from "../../../classroom/tournament/tournament.ts";
import { useWords } from "../frame/page.tsx";
import { fileNameOf } from "../lists/list-bar.tsx";
import { Button } from "../widgets/controls.tsx";
import { ExportButtons } from "../widgets/export.tsx";
import { usePrint } from "../widgets/print.tsx";
import type { DeskProps } from "./desk.ts";
import { Certificates, StandingsSheet } from "./papers.tsx";
import { crossTable, StandingsTable, standingRows } from "./tables.tsx";

export function StandingsView({
  desk: { list, tournament },
  onProject,
}: DeskProps & { onProject(): void }): JSX.Element {
  const words = useWords();
  const print = usePrint();
  if (tournament.rounds.length === 0) return <p class="empty">{words.say("desk.tie-break.help")}</p>;
  return (
    <div class="stack table">
      <div class="actions">
        <Button icon="file" onClick={() => print(<StandingsSheet tournament={tournament} />)}>
          {words.say("desk.print")}
        </Button>
        <Button icon="picture" onClick={onProject}>
          {words.say("desk.project")}
        </Button>
        <ExportButtons name={fileNameOf(list)} rows={() => crossTable(words, tournament)} />
        <Button
          icon="learn"
          disabled={resultsMissing(tournament) > 0}
          onClick={() => print(<Certificates tournament={tournament} />)}
        >
          {words.say("desk.certificates")}
        </Button>
      </div>
      <StandingsTable rows={standingRows(words, tournament)} />
      <small>{words.say("desk.tie-break.help")}</small>
    </div>
  );
}
