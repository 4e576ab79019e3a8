import type { ComponentChildren, JSX } from "preact";
import type { ClassList } from "../../../classroom/class-list/class-list.ts";
import { byName } from "../../../classroom/class-list/names.ts";
import { gradeIn, pupilsMissing, tasksOf, withoutRow } from "../../../classroom/class-table.ts";
import type { HandIn } from "../../../classroom/hand-in-code.ts";
import { taskNames } from "../../../classroom/task-names.ts";
import { stepsIn } from "../../../classroom/tasks.ts";
import type { Rows } from "../../../platform/spreadsheet.ts";
import type { AssignmentsProps } from "../assignments/use-assignments.ts";
import { PlaceLink, useWords } from "../frame/page.tsx";
import { fileNameOf, ListSelect, labelOf } from "../lists/list-bar.tsx";
import type { StoredList } from "../lists/stored-list.ts";
import { Button } from "../widgets/controls.tsx";
import { ExportButtons } from "../widgets/export.tsx";
import { Table } from "../widgets/layout.tsx";
import { Doubts, Strangers } from "./questions.tsx";

interface GradesProps extends AssignmentsProps {
  readonly classes: StoredList<ClassList>;
  /** Those of every class. */
  readonly pupils: readonly string[];
}

const mark = (done: number, all: number): ComponentChildren =>
  done === all ? <b class="tick">✓</b> : done > 0 ? `${done}/${all}` : "–";

/** A row for each code, and for each pupil of the open class from whom none has come. */
export function Grades({ list, classes, pupils }: GradesProps): JSX.Element {
  const words = useWords();
  const table = list.current;
  const tasks = tasksOf(table);
  const names = taskNames(words, tasks);
  const missing = pupilsMissing(table, classes.current.names);
  const rows = [...table.handIns, ...missing.map((name) => ({ name, done: null }))].sort(byName);
  if (rows.length === 0)
    return (
      <p class="empty">
        {words.say("inbox.empty")}{" "}
        <PlaceLink to="assignment">{words.say("teachers.place.assignment")}</PlaceLink>
      </p>
    );

  const spreadsheet = (): Rows => [
    [words.say("list.name"), `${words.say("inbox.grade")} (%)`, ...names],
    ...rows.map((row) =>
      row.done ? [row.name, gradeIn(tasks, row), ...row.done] : [row.name, "", ...names.map(() => "")],
    ),
  ];
  const cellsOf = (row: HandIn): ComponentChildren[] => {
    const label = words.say("list.remove", { name: row.name });
    return [
      <b>{gradeIn(tasks, row)}%</b>,
      ...tasks.map((task, at) => mark(row.done[at] ?? 0, stepsIn(task))),
      <Button
        icon="close"
        look="bare"
        onClick={() => confirm(`${label}?`) && list.change((now) => withoutRow(now, row))}
      >
        {label}
      </Button>,
    ];
  };
  const noCells = [<small>{words.say("inbox.not-in")}</small>, ...names.map(() => ""), ""];
  const headings = [
    words.say("list.name"),
    words.say("inbox.grade"),
    ...names.map((name) => <span class="upright">{name}</span>),
    <span class="unseen">{words.say("list.delete")}</span>,
  ];
  const title = labelOf(words, list.all, { id: list.id, item: table });
  return (
    <>
      <Doubts list={list} />
      <div class="actions">
        <ExportButtons name={fileNameOf(list)} rows={spreadsheet} />
        <Button icon="file" onClick={() => print()}>
          {words.say("class.print")}
        </Button>
      </div>
      {classes.all.length > 1 && <ListSelect list={classes} label={words.say("inbox.class")} />}
      <h3 class="on-paper">{[title, classes.current.title].filter(Boolean).join(" · ")}</h3>
      <p class="tally">
        {words.say("inbox.count", { number: table.handIns.length })}
        {classes.current.names.length > 0 && ` · ${words.say("inbox.not-in")}: ${missing.length}`}
      </p>
      <Strangers list={list} pupils={pupils} missing={missing} />
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, and keys must be able to scroll it */}
      <div class="scrolls" tabIndex={0}>
        <Table
          kind="class"
          named={0}
          headings={headings}
          rows={rows.map((row) => [row.name, ...(row.done ? cellsOf(row) : noCells)])}
        />
      </div>
    </>
  );
}
