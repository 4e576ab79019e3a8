import { buildSync } from "esbuild";
import type { BoardLayout } from "../../web/core/types.ts";
import type {} from "../support/easel.ts";
import { expect, test } from "../support/test.ts";

const script = buildSync({
  entryPoints: ["tests/support/easel.ts"],
  bundle: true,
  write: false,
  loader: { ".css": "text" },
}).outputFiles[0]?.text;

test.use({ reducedMotion: "no-preference" });

test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(3_600_000);
  await page.addScriptTag({ content: script });
});

const slide = () => {
  easel.picture.show(easel.scene(["a7"]));
  easel.picture.show(easel.scene(["d7"]), { side: "dark", step: { from: "a7", to: "d7" }, shot: "g7" });
};
const showsOnly = (at: string) => easel.canvas.toDataURL() === easel.still(easel.scene([at]));

test("the first frame is a draft, and the next one finishes it unasked", async ({ page }) => {
  await page.evaluate(() => easel.picture.show(easel.scene(["d4"])));
  await page.clock.runFor(16);
  expect(await page.evaluate(() => easel.canvas.getContext("2d")?.getImageData(160, 60, 1, 1).data[3])).toBe(
    255,
  );
  expect(await page.evaluate(showsOnly, "d4")).toBe(false);
  await page.clock.runFor(16);
  expect(await page.evaluate(showsOnly, "d4")).toBe(true);
});

test("a motion outlasts a repeated scene, ends on it, and then nothing is drawn", async ({ page }) => {
  await page.evaluate(slide);
  await page.evaluate(() => easel.picture.show(easel.scene(["d7"])));
  await page.clock.runFor(200);
  expect(await page.evaluate(showsOnly, "d7")).toBe(false);
  await page.clock.runFor(2000);
  expect(await page.evaluate(showsOnly, "d7")).toBe(true);

  await page.evaluate(() => easel.canvas.getContext("2d")?.clearRect(0, 0, 99, 99));
  await page.clock.runFor(2000);
  expect(await page.evaluate(showsOnly, "d7")).toBe(false);
});

test("a new position during a motion and a drag leaves no stray cow", async ({ page }) => {
  await page.evaluate(slide);
  await page.evaluate(() => easel.picture.drag("d4", { x: 9, y: 9 }));
  await page.clock.runFor(200);
  await page.evaluate(() => easel.picture.show(easel.scene(["d4"])));
  await page.clock.runFor(20);
  expect(await page.evaluate(showsOnly, "d4")).toBe(true);
});

test("a dragged or refused cow moves and comes back", async ({ page }) => {
  await page.evaluate(() => easel.picture.show(easel.scene(["d4"])));
  for (const [act, atRest] of [
    [() => easel.picture.drag("d4", { x: 99, y: 99 }), false],
    [() => easel.picture.drag("d4", null), true],
    [() => easel.picture.refuse("d4"), false],
  ] as const) {
    await page.evaluate(act);
    await page.clock.runFor(40);
    expect(await page.evaluate(showsOnly, "d4")).toBe(atRest);
  }
  await page.clock.runFor(1000);
  expect(await page.evaluate(showsOnly, "d4")).toBe(true);
});

test("reduced motion goes straight to the scene", async ({ page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  // Past the first frame, which is a draft.
  await page.evaluate(() => easel.picture.show(easel.scene([])));
  await page.clock.runFor(40);
  await page.evaluate(slide);
  await page.clock.runFor(20);
  expect(await page.evaluate(showsOnly, "d7")).toBe(true);
});

test("a host's colours may use any syntax, and a bad one falls back", async ({ page }) => {
  await page.addStyleTag({
    content: `body { color: #010203; --morabaraba-board: light-dark(tan, red); --morabaraba-lines: currentColor;
      --morabaraba-dark-cow: oklch(0.2 0.1 250); --morabaraba-light-cow: not-a-colour }`,
  });
  expect(await page.evaluate(() => easel.palette())).toMatchObject({
    board: "rgb(210, 180, 140)",
    lines: "rgb(1, 2, 3)",
    darkCow: "oklch(0.2 0.1 250)",
    lightCow: "#fcf1dc",
  });
});

for (const colorScheme of ["light", "dark"] as const) {
  test(`${colorScheme} forced colours keep dark cows dark and every mark distinct`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active", colorScheme });
    expect(await page.evaluate(() => easel.palette())).toMatchObject({
      board: colorScheme === "dark" ? "rgb(0, 0, 0)" : "rgb(255, 255, 255)",
      darkCow: "rgb(0, 0, 0)",
      lightCow: "rgb(255, 255, 255)",
    });
    const pictures = await page.evaluate(() => {
      const step = { from: "a7", to: "d7" };
      return [
        {},
        { chosen: "d7" },
        { destinations: ["d7"] },
        { targets: ["d7"] },
        { threats: ["d7"] },
        { highlights: ["d7"] },
        { rows: [["a7", "d7", "g7"]] },
        { banned: step },
        { advice: { ...step, shot: null } },
        { advice: { ...step, shot: "d4" } },
        { last: { ...step, from: null, shot: null } },
        { last: { ...step, shot: null } },
        { last: { ...step, shot: "d4" } },
      ].map((marks) => easel.still(easel.scene([], marks)));
    });
    expect(new Set(pictures).size).toBe(pictures.length);
  });
}

for (const pieces of ["cows", "stones"] as const) {
  test(`${pieces} hide no link between them, and a spent one differs in shape`, async ({ page }) => {
    await page.emulateMedia({ forcedColors: "active" });
    const { hidden, differing } = await page.evaluate((pieces) => {
      const layout: BoardLayout = {
        junctions: ["c4", "d4", "d5"],
        links: [
          ["c4", "d4"],
          ["d4", "d5"],
        ],
        rows: [],
      };
      const pixels = (dark: string[], spent: boolean): Uint8ClampedArray => {
        const cows = easel.scene(dark).cows.map((cow) => ({ ...cow, spent }));
        return easel.pixels(easel.scene([], { layout, cows, pieces }));
      };
      const [bare, fresh, spent] = [
        pixels([], false),
        pixels(layout.junctions, false),
        pixels(layout.junctions, true),
      ];
      const covered = (x: number, y: number): boolean => fresh[(y * 320 + x) * 4] !== bare[(y * 320 + x) * 4];
      const middles = [136, 137, 138, 139, 140, 141].flatMap((along) => [
        covered(along, 160),
        covered(160, along),
      ]);
      return {
        hidden: middles.filter(Boolean).length,
        differing:
          fresh.filter((value, nth) => nth % 4 === 0 && Math.abs(value - (spent[nth] ?? 0)) > 128).length / 3,
      };
    }, pieces);
    expect(hidden).toBe(0);
    expect(differing).toBeGreaterThan(100);
  });
}

test("a foreseen cow shows before her scene, and goes if another scene comes", async ({ page }) => {
  await page.evaluate(() => easel.picture.show(easel.scene(["d4"])));
  await page.clock.runFor(40);
  await page.evaluate(() =>
    easel.picture.foresee({ side: "light", step: { from: null, to: "d7" }, shot: null }),
  );
  await page.clock.runFor(16);
  expect(await page.evaluate(showsOnly, "d4")).toBe(false);
  await page.evaluate(() => easel.picture.show(easel.scene(["d4"])));
  await page.clock.runFor(16);
  expect(await page.evaluate(showsOnly, "d4")).toBe(true);
});
