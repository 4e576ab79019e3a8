import { fingersOn } from "../support/fingers.ts";
import { example, junction, openGame, PHONE, prompt, tool, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test.use({ hasTouch: true, reducedMotion: "no-preference", viewport: PHONE });

const { turns, legal, moves } = example("one-shot", "a spent cow completes a row and has no shot");
const slide = legal[0];
const [from, to] = slide.split("-");

test("each tap counts once", async ({ page }) => {
  await openGame(page, { opponent: "human", moves });
  await junction(page, from).tap();
  await expect(prompt(page)).toHaveText(/Choose where it goes/);
  await junction(page, to).tap();
  expect(await turnsPlayed(page)).toEqual([...turns, slide]);
});

test("a second finger does not break a drag", async ({ page }) => {
  await openGame(page, { opponent: "human", moves });
  const fingers = await fingersOn(page);
  await fingers.down(1, junction(page, from));
  await fingers.move(1, junction(page, "e5"));
  await fingers.tap(2, junction(page, "d6"));
  await fingers.move(1, junction(page, to));
  await fingers.up(1);
  await expect.poll(() => turnsPlayed(page)).toEqual([...turns, slide]);
});

for (const [name, radius] of Object.entries({ palm: 70, finger: 8 })) {
  test(`a ${name} resting on a kiosk places nothing and blocks nothing`, async ({ page }) => {
    await openGame(page, { kiosk: "", opponent: "human" });
    await tool(page, "Touch to play").tap();
    const fingers = await fingersOn(page);
    await fingers.down(1, junction(page, "g1"), radius);
    await fingers.tap(2, junction(page, "d2"));
    await fingers.tap(2, junction(page, "d6"));
    await fingers.tap(2, tool(page, "Undo"));
    await fingers.up(1);
    await fingers.tap(1, junction(page, "a7"));
    await expect.poll(() => turnsPlayed(page)).toEqual(["d2", "a7"]);
  });
}
