import { expect, test } from "vitest";
import { faultsIn, layerFaults } from "../../scripts/layers.ts";

test("the page keeps to its layers", () => {
  expect(layerFaults()).toEqual([]);
});

test.each([
  ["core/a.ts", 'import { b } from "../live/b.ts";', "never up"],
  ["live/a.ts", 'import type { B } from "../game/b.ts";', "never up"],
  ["ui/a.ts", 'export * from "../live/b.ts";', "never up"],
  ["content/a.ts", 'await import("../classroom/b.ts")', "never up"],
  ["classroom/hall/a.ts", 'import {\n  b,\n} from "../../shell/b.ts";', "never up"],
  ["ui/a.css", '@import "../shell/styles/b.css";', "never up"],
  ["platform/a.ts", 'import "../i18n/b.ts";', "never up"],
  ["features/play/deep/er/still/a.ts", 'import "../../../../learn/b.ts";', "none of the features"],
  ["apps/scorm/a.ts", 'import "../teachers/b.tsx";', "none of the apps"],
  ["apps/teachers/a.tsx", 'import "../../shell/b.ts";', "teachers' app"],
  ["apps/teachers/a.tsx", 'import "../../features/play/b.ts";', "teachers' app"],
  ["classroom/a.ts", 'import "../ui/dom.ts";', "no DOM"],
  ["board/a.ts", 'import "../core/rules.ts";', "stands alone"],
  ["shell/a.ts", 'import "../../scripts/b.ts";', "not a layer"],
  ["helpers/a.ts", 'import "../core/b.ts";', "not a layer"],
])("%s may not %s", (path, source, rule) => {
  expect(faultsIn(path, source)).toEqual([expect.stringContaining(rule)]);
});
