import type { JSX } from "preact";
import { type Rows, writeCsv, writeXlsx } from "../../../platform/spreadsheet.ts";
import { download } from "../../../ui/hand-over.ts";
import { useWords } from "../frame/page.tsx";
import { Button } from "./controls.tsx";

interface ExportProps {
  /** The file's name, without its ending. */
  readonly name: string;
  rows(): Rows;
}

/** Excel's own format comes first, because it opens alike whatever a country's separator is. */
export function ExportButtons({ name, rows }: ExportProps): JSX.Element {
  const saveXlsx = async (): Promise<void> => download(`${name}.xlsx`, await writeXlsx(rows()));
  const saveCsv = (): void => download(`${name}.csv`, new Blob([writeCsv(rows())], { type: "text/csv" }));
  return (
    <>
      <Button icon="download" onClick={saveXlsx}>
        {useWords().say("list.xlsx")}
      </Button>
      <Button onClick={saveCsv}>CSV</Button>
    </>
  );
}
