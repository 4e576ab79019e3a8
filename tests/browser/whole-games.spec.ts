import {
  clickTurns,
  DESKTOP,
  example,
  listenFor,
  note,
  openGame,
  PHONE,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { expect, FOR_RELEASE, test } from "../support/test.ts";

const ENDS = {
  "two-cows": /has only two cows left/,
  blocked: /is blocked and cannot move/,
  repetition: /same position came up three times/,
  "full-board": /The board is full/,
  "ten-moves": /nobody won in ten moves/,
};

const GAMES = [
  ...["one-shot", "tournament", "sesotho"].flatMap((rules) =>
    ["two-cows", "blocked", "repetition"].map((end) => [rules, end]),
  ),
  ["tournament", "full-board"],
  ["one-shot", "ten-moves"],
];

/** Each end and each rule set once. */
const QUICK = /sesotho two-cows|tournament (blocked|full-board)|one-shot (repetition|ten-moves)/;

for (const [rules, end] of GAMES) {
  const details = QUICK.test(`${rules} ${end}`) ? {} : FOR_RELEASE;
  test(`${rules}: a game by clicks to the end by ${end}`, details, async ({ page }) => {
    const { turns, outcome } = example(rules, `end: ${end}`);
    await openGame(page, { rules, opponent: "human" });
    const [moves, ends] = [await listenFor(page, "morabaraba-move"), await listenFor(page, "morabaraba-end")];
    await clickTurns(page, turns);

    await expect(prompt(page)).toHaveText(
      outcome.winner ? new RegExp(`${outcome.winner} wins`, "i") : /draw/,
    );
    await expect(note(page)).toHaveText(ENDS[end]);
    expect(await moves()).toEqual(turns.map((move) => ({ move })));
    expect(await ends()).toEqual([outcome]);
    expect(await turnsPlayed(page)).toEqual(turns);

    await tool(page, "Play again").click();
    await expect(prompt(page)).toHaveText("Dark's turn. Place a cow.");
    await expect(page.locator(".junction")).toHaveCount(rules === "sesotho" ? 25 : 24);
    expect(await turnsPlayed(page)).toEqual([]);
  });
}

for (const [name, viewport] of Object.entries({ phone: PHONE, desktop: DESKTOP })) {
  const details = viewport === PHONE ? {} : FOR_RELEASE;
  test(`a careless player loses a whole game to the computer on a ${name}`, details, async ({ page }) => {
    test.slow();
    await page.setViewportSize(viewport);
    await openGame(page, { rules: "tournament", level: "7" });
    const ends = await listenFor(page, "morabaraba-end");
    const offered = (press: string) =>
      page.getByRole("button", { name: new RegExp(`, press to (${press})`) });
    for (;;) {
      await expect(prompt(page)).not.toHaveText(/thinking/, { timeout: 30_000 });
      if ((await ends()).length > 0) break;
      const finishing = offered("shoot|move here|place");
      await ((await finishing.count()) ? finishing : offered("choose")).first().click();
    }
    expect(await ends()).toMatchObject([{ winner: "light" }]);
    await expect(prompt(page)).toHaveText("The computer wins.");
  });
}
