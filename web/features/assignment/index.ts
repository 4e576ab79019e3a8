import { differ } from "../../content/options.ts";
import type { Feature } from "../../shell/feature.ts";
import type { Host } from "./host.ts";
import type { Work } from "./work.ts";

/** The options that make an assignment the one that it is. */
const TERMS = ["assignment", "heading", "rules", "hints"] as const;

/** What a teacher has set. Nothing more loads unless the option `assignment` is given. */
export function assignment(host: Host): Feature {
  let work: Work | null = null;
  const take = async (): Promise<boolean> => {
    const { options } = host;
    work?.close();
    work = null;
    if (!options.assignment) return false;
    await host.load(
      () => import("./work.ts"),
      ({ takeOn }) => {
        if (!work && !differ(options, host.options, ...TERMS)) work = takeOn(host);
      },
      { until: host.signal },
    );
    return false;
  };
  return {
    commands: (slot) => work?.commands(slot) ?? [],
    status({ notes }) {
      // A small phone has no room for it beside a note on the rules.
      const warning = notes.length === 0 && work?.warning;
      return warning ? { notes: [warning] } : {};
    },
    afterExercise: () => work?.afterExercise() ?? false,
    start: take,
    optionsChanged(before) {
      if (differ(before, host.options, ...TERMS)) void take();
    },
  };
}
