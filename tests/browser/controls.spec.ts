import {
  clickTurns,
  example,
  fromMenu,
  junction,
  listenFor,
  note,
  openExample,
  openGame,
  prompt,
  tool,
  turnsPlayed,
} from "../support/play.ts";
import { expect, test } from "../support/test.ts";

const YOUR_TURN = /^Your turn/;

test("the computer opens when it has dark, and undo and redo skip its turns", async ({ page }) => {
  await openGame(page, { side: "light", level: "1" });
  await expect(prompt(page)).toHaveText(YOUR_TURN);
  await expect(tool(page, "Undo")).toBeDisabled();
  await page
    .getByRole("button", { name: /press to place/ })
    .first()
    .click();
  await expect.poll(() => turnsPlayed(page)).toHaveLength(3);
  const played = await turnsPlayed(page);
  await tool(page, "Undo").click();
  expect(await turnsPlayed(page)).toEqual(played.slice(0, 1));
  await tool(page, "Redo").click();
  expect(await turnsPlayed(page)).toEqual(played);
  await expect(tool(page, "Redo")).toBeDisabled();
});

const INTERRUPTIONS = {
  undo: (game) => game.shadowRoot.querySelector('[data-tool="undo"]').click(),
  "a new game": async (game) => {
    const button = (name) => game.shadowRoot.querySelector(`[data-tool="${name}"]`);
    button("new-game").click();
    while (!button("start")) await new Promise(requestAnimationFrame);
    button("start").click();
  },
  "a change of sides": (game) => game.setAttribute("side", "light"),
};

/** Makes the top level's first task one that ends only if it is cancelled, and notes what the worker says. */
function thinkForAnHour(): void {
  const { postMessage } = Worker.prototype;
  let id = 0;
  window.fromWorker = new Set();
  Worker.prototype.postMessage = function (message) {
    if (id || message.task?.request.level !== 10) return postMessage.call(this, message);
    id = message.id;
    this.addEventListener("message", ({ data }) => (data.id ?? id) === id && fromWorker.add(data.kind));
    postMessage.call(this, {
      ...message,
      task: { ...message.task, name: "analyse", request: { ms: 3_600_000 } },
    });
  };
}

for (const [name, interrupt] of Object.entries(INTERRUPTIONS)) {
  test(`${name} cancels the computer's thinking`, async ({ page }) => {
    await page.addInitScript(thinkForAnHour);
    await openGame(page, { level: "10" });
    const moves = await listenFor(page, "morabaraba-move");
    const heard = () => page.evaluate<string[]>("[...fromWorker]");
    await junction(page, "d2").click();
    await expect.poll(heard).toEqual(["alive"]);
    await page.locator("morabaraba-game").evaluate(interrupt);
    await expect.poll(heard).toContain("done");
    await expect(prompt(page)).toHaveText(YOUR_TURN);
    expect(await moves()).toEqual([{ move: "d2" }]);
    await expect(page.getByRole("button", { name: /light cow/ })).toHaveCount(0);
  });
}

test("a new game takes its opponent, side, level and house rules from the dialog", async ({ page }) => {
  await openGame(page);
  await tool(page, "New game").click();
  await page.getByRole("radio", { name: /^Tournament/ }).check();
  await page.getByText("House rules").click();
  await expect(page.getByRole("checkbox", { name: "The last three cows fly" })).toBeChecked();
  await page.getByRole("checkbox", { name: "Use the Sesotho board" }).check();
  await expect(page.getByRole("radio", { name: /^Sesotho/ })).toBeChecked();
  await page.getByRole("checkbox", { name: "The last three cows fly" }).uncheck();
  await page.getByRole("radio", { name: "Warthog" }).check();
  await page.getByRole("radio", { name: "Light" }).check();
  await tool(page, "Start").click();
  await expect(junction(page, "d4")).toBeVisible();
  await expect(page.locator(".seat.far")).toContainText("Computer, level 4. Dark.");
  await expect.poll(() => turnsPlayed(page)).toHaveLength(1);
  await tool(page, "Rules").click();
  await expect(page.getByRole("dialog", { name: "Rules: House rules" })).not.toContainText("Flying");
});

test("resigning and agreeing a draw ask first, and can be undone", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "d2" });
  const ends = await listenFor(page, "morabaraba-end");
  await fromMenu(page, "Resign");
  await tool(page, "Cancel").click();
  await fromMenu(page, "Resign");
  await tool(page, "Resign").click();
  await expect(note(page)).toHaveText("Light resigned.");
  await tool(page, "Undo").click();
  await fromMenu(page, "Offer a draw");
  await tool(page, "Agree to a draw").click();
  expect(await ends()).toEqual([
    { winner: "dark", reason: "resignation" },
    { winner: null, reason: "agreement" },
  ]);
  expect(await turnsPlayed(page)).toEqual(["d2"]);
});

test("the computer takes a draw only when it stands worse", async ({ page }) => {
  await openGame(page);
  await fromMenu(page, "Offer a draw");
  await expect(note(page)).toHaveText("The computer wants to play on.");
  await openGame(page, { rules: "tournament", moves: "a1 c5 d1 e3 g1xc5 e5 a4 c4 a7xe5 d5 g7 d3 d7xe3 f2" });
  await fromMenu(page, "Offer a draw");
  await expect(prompt(page)).toHaveText("It is a draw.");
});

test("two losses in a row suggest an easier level", async ({ page }) => {
  await openGame(page, { level: "5" });
  for (const suggestions of [0, 1]) {
    await fromMenu(page, "Resign");
    await tool(page, "Resign").click();
    await expect(tool(page, "Easier: Warthog")).toHaveCount(suggestions);
    await tool(page, suggestions ? "Easier: Warthog" : "Play again").click();
  }
  await expect(page.locator(".seat.far")).toContainText("level 4");
});

test("a cow is dragged with the mouse, and a drag that goes nowhere loses nothing", async ({ page }) => {
  const { legal, turns } = await openExample(page, "one-shot", "a spent cow completes a row and has no shot");
  const [from, to] = legal[0].split("-");
  await junction(page, from).dragTo(page.locator(".prompt"));
  expect(await turnsPlayed(page)).toEqual(turns);
  await junction(page, from).dragTo(junction(page, to));
  expect(await turnsPlayed(page)).toEqual([...turns, legal[0]]);
  await expect(note(page)).not.toHaveText(/not yours/);
});

test("the move list pairs the turns", async ({ page }) => {
  await openGame(page, { opponent: "human", moves: "A1, b6,d1 d6" });
  await clickTurns(page, "g1xb6");
  const items = page.getByRole("list", { name: "Moves" }).getByRole("listitem");
  await expect(items).toHaveText(["a1 b6", "d1 d6", "g1xb6"]);
  await tool(page, "Undo").click();
  await expect(items).toHaveText(["a1 b6", "d1 d6"]);
});

test("an illegal turn in the option moves is named with its reason", async ({ page }) => {
  await openGame(page, { moves: "a1 b6 a1", opponent: "human" });
  await expect(page.getByRole("alert")).toContainText(
    "Turn 3, “a1”, cannot be played. There is already a cow on a1.",
  );
  expect(await turnsPlayed(page)).toEqual([]);
});

const SIZES = [
  [320, 480],
  [320, 568],
  [390, 844],
  [568, 320],
  [768, 1024],
  [1280, 720],
  [3840, 2160],
  [1080, 1920],
];

test("board and status fit every screen, and resizing loses nothing", async ({ page }) => {
  const { turns, legal } = example("one-shot", "the side with three can shoot");
  await openGame(page, { opponent: "human", moves: turns.join(" ") });
  const shot = legal.find((turn) => turn.includes("x"));
  const [from, to, target] = shot.split(/[-x]/);
  await junction(page, from).click();
  await junction(page, to).click();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    for (const part of [".board", ".status.near", ".tools.near"]) {
      await expect(page.locator(part), `${part} at ${width}x${height}`).toBeInViewport({ ratio: 0.999 });
    }
    const { width: side } = await junction(page, "a1").boundingBox();
    expect(side, `a junction at ${width}x${height}`).toBeGreaterThanOrEqual(24);
  }
  await junction(page, target).click();
  expect(await turnsPlayed(page)).toEqual([...turns, shot]);
});

test("a close request, as from a phone's Back button, closes a dialog", async ({ page }) => {
  await openGame(page);
  await fromMenu(page, "Settings");
  // With the focus outside the dialog, Escape reaches it only as the browser's close request.
  await page.locator(":focus").last().blur();
  await page.keyboard.press("Escape");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});
