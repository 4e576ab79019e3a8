import type { JSX } from "preact";
import { useEffect } from "preact/hooks";
import { type ClassTable, tasksOf } from "../../../classroom/class-table.ts";
import { taskNames } from "../../../classroom/task-names.ts";
import { stepsIn, sum } from "../../../classroom/tasks.ts";
import { PlaceLink, useWords } from "../frame/page.tsx";
import { ListBar } from "../lists/list-bar.tsx";
import { DownloadCard, LinkCard } from "../take-away/cards.tsx";
import { type Attributes, gameLink } from "../take-away/snippets.ts";
import { useShareable } from "../take-away/use-shareable.ts";
import { Button } from "../widgets/controls.tsx";
import { Step } from "../widgets/layout.tsx";
import { Preview } from "../widgets/preview.tsx";
import { usePrint } from "../widgets/print.tsx";
import { LessonPlan } from "./lesson-plan.tsx";
import { TaskFields } from "./task-fields.tsx";
import { useAssignments } from "./use-assignments.ts";

/** All that the codes depend on is spelt out, because a site's own page may have other defaults. */
function attributesOf({ title, tasks, rules, lang, hints }: ClassTable): Attributes {
  return { assignment: tasks, heading: title, rules, hints: hints ? "on" : "off", ...(lang && { lang }) };
}

export function AssignmentPlace(): JSX.Element {
  const words = useWords();
  const print = usePrint();
  const list = useAssignments();
  // It may be handed out just as it is, and its codes will need it.
  useEffect(() => list.change((same) => same), [list.id]);
  const attributes = attributesOf(list.current);
  const tasks = tasksOf(list.current);
  const url = useShareable(gameLink(attributes));
  const plan = <LessonPlan title={list.current.title} tasks={taskNames(words, tasks)} url={url} />;
  return (
    <>
      <ListBar list={list} label={words.say("set.list")} />
      <Step kind="choose" title={words.say("set.choose")}>
        <TaskFields list={list} />
      </Step>
      <Step kind="try" title={words.say("teachers.preview")}>
        <Preview attributes={attributes} />
      </Step>
      <Step kind="take" title={words.say("set.hand-out")}>
        {tasks.length === 0 ? (
          <p>{words.say("set.empty")}</p>
        ) : (
          <>
            <p>{words.say("set.steps", { number: sum(tasks.map(stepsIn)) })}</p>
            <div class="cards">
              <LinkCard attributes={attributes} />
              <DownloadCard way="file" attributes={attributes} />
              <DownloadCard way="scorm" attributes={attributes} />
            </div>
            <p>
              {words.say("set.back")} <PlaceLink to="class">{words.say("teachers.place.class")}</PlaceLink>
            </p>
          </>
        )}
      </Step>
      <Step kind="paper" title={words.say("plan.title")}>
        <div class="offer">
          <p>{words.say("plan.help")}</p>
          <Button look="primary" onClick={() => print(<div>{plan}</div>)}>
            {words.say("plan.print")}
          </Button>
        </div>
        <div class="leaves" aria-hidden="true">
          <div class="leaf">{plan}</div>
        </div>
      </Step>
    </>
  );
}
