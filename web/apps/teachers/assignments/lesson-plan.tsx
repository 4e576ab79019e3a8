import type { JSX } from "preact";
import { qrCode } from "../../../ui/qr-code.ts";
import { useWords } from "../frame/page.tsx";
import { Dom, Table } from "../widgets/layout.tsx";
import { Sheet } from "../widgets/print.tsx";

const AIMS = ["rules", "ahead", "count"] as const;
/** Each with the minute at which it ends. */
const STAGES = [
  ["open", 5],
  ["show", 10],
  ["work", 25],
  ["play", 40],
  ["close", 45],
] as const;

interface PlanProps {
  readonly title: string;
  readonly tasks: readonly string[];
  /** Where pupils open the assignment, if their devices can. */
  readonly url: string | null;
}

/** One page for the teacher's desk. Its middle is the assignment. */
export function LessonPlan({ title, tasks, url }: PlanProps): JSX.Element {
  const words = useWords();
  const stages = STAGES.map(([stage, end], at) => [
    `${STAGES[at - 1]?.[1] ?? 0}–${end}`,
    words.say(`plan.${stage}`),
  ]);
  return (
    <Sheet kind="plan" title={title || words.say("game.name")} subtitle={words.say("plan.title")}>
      <div>
        <h4>{words.say("plan.aims")}</h4>
        <ul>
          {AIMS.map((aim) => (
            <li>{words.say(`plan.aim.${aim}`)}</li>
          ))}
        </ul>
      </div>
      <div>
        <h4>{words.say("plan.needs")}</h4>
        <p>{words.say("plan.needs.text")}</p>
      </div>
      <Table kind="stages" headings={[words.say("plan.minutes"), words.say("plan.stage")]} rows={stages} />
      <div class="work">
        <div>
          <h4>{words.say("assignment.title")}</h4>
          <ul>
            {tasks.map((task) => (
              <li>{task}</li>
            ))}
          </ul>
        </div>
        {url && <Dom make={() => qrCode(url, words.say("link.qr"))} deps={[url]} />}
      </div>
    </Sheet>
  );
}
