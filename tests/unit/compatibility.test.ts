import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { minifyCss } from "../../scripts/build/bundle.ts";
import { lacking, type Use } from "../../scripts/compatibility/browsers.ts";
import { hasFallback } from "../../scripts/compatibility/fallbacks.ts";
import { tooNewInScripts } from "../../scripts/compatibility/scripts.ts";
import { tooNewInStyles } from "../../scripts/compatibility/styles.ts";

const unguarded = (uses: Use[]) =>
  uses
    .filter(({ feature, file }) => !hasFallback(feature, file))
    .map(({ feature, file }) => `${file}: ${feature} is not in ${lacking(feature).join(", ")}`);

const ADVICE = "Do without it, or add a fallback and list it in scripts/compatibility/fallbacks.ts";

test("the scripts use nothing that the oldest browsers lack", () => {
  const uses = ["tsconfig.json", "web/apps/site/offline/tsconfig.json"].flatMap(tooNewInScripts);
  expect(unguarded(uses), ADVICE).toEqual([]);
});

test("the styles use nothing that the oldest browsers lack", async () => {
  const uses: Use[] = [];
  for (const path of readdirSync("web", { recursive: true, encoding: "utf8" })) {
    const file = `web/${path}`;
    if (file.endsWith(".css"))
      uses.push(...tooNewInStyles(await minifyCss(file)).map((feature) => ({ feature, file })));
  }
  expect([...new Set(unguarded(uses))], ADVICE).toEqual([]);
});

test("the check finds what is too new in a script", () => {
  const found = tooNewInScripts("tests/fixtures/too-new/tsconfig.json").map(({ feature }) => feature);
  expect(found.map((feature) => feature.split(".").at(-1)).sort()).toEqual([
    ...["CompressionStream", "checkVisibility", "findLast", "groupBy", "inert", "lookbehind_assertion"],
    ...["scrollend_event", "timeout_static"],
  ]);
});

test("the check finds what is too new in a style sheet, unless there is a fallback", () => {
  const mixed = "color: color-mix(in srgb, red, blue)";
  expect(
    tooNewInStyles(`a:user-valid { ${mixed}; rotate: 1deg; height: 1cqh; grid-template-rows: subgrid }`),
  ).toEqual([
    "css.selectors.user-valid",
    "css.types.color.color-mix",
    "css.properties.rotate",
    "css.types.length.container_query_length_units",
    "css.properties.grid-template-rows.subgrid",
  ]);
  expect(tooNewInStyles(`a { color: red; ${mixed} } @supports (${mixed}) { b { ${mixed} } }`)).toEqual([]);
});
