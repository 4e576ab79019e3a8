import type { JSX } from "preact";
import { useAssignments } from "../assignments/use-assignments.ts";
import { useWords } from "../frame/page.tsx";
import { useClasses } from "../lists/class-entry.tsx";
import { ListBar } from "../lists/list-bar.tsx";
import { Step } from "../widgets/layout.tsx";
import { Classes } from "./classes.tsx";
import { Grades } from "./grades.tsx";
import { Inbox } from "./inbox.tsx";

/** Where the codes come back, and become a table of grades. */
export function ClassPlace(): JSX.Element {
  const words = useWords();
  const list = useAssignments();
  const classes = useClasses();
  const pupils = classes.all.flatMap(({ item }) => item.names);
  return (
    <>
      <ListBar list={list} label={words.say("set.list")} />
      <Step kind="collect" title={words.say("inbox.title")}>
        <Inbox list={list} pupils={pupils} />
      </Step>
      <Step kind="table" title={words.say("inbox.table")}>
        <Grades list={list} classes={classes} pupils={pupils} />
      </Step>
      <Classes classes={classes} />
    </>
  );
}
