import { axeFindings } from "../support/access.ts";
import { startLiveServer } from "../support/live-server.ts";
import { clickTurns, SMALL_PHONE, tool, turnsPlayed } from "../support/play.ts";
import { expect, test } from "../support/test.ts";

test("a server with tables adds the tortoise, and is asked nothing during a live game", async ({
  page,
  ownHosts,
  allowError,
}) => {
  // These tables hold three cows each, and no opening.
  allowError(/404.*probe/);
  const server = await startLiveServer("--tables", "crates/solver/tests/version-3");
  ownHosts.push(server);
  const probes = [];
  page.on("request", (request) => request.url().includes("/probe") && probes.push(request.url()));
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(`${server.url}?rules=tournament`);
  await tool(page, "New game").click();
  const tortoise = page.getByRole("radio", { name: "Tortoise, Level 11" });
  await tortoise.check();
  expect(await axeFindings(page)).toEqual([]);
  await page.getByRole("radio", { name: /^Sesotho/ }).check();
  await expect(tortoise).toBeHidden();
  await expect(page.getByRole("radio", { name: /^Lion/ })).toBeChecked();
  await page.getByRole("radio", { name: /^Tournament/ }).check();
  await tortoise.check();
  await tool(page, "Start").click();
  await tool(page, "Rules: Tournament").click();
  await page.getByRole("button", { name: /^Sesotho/ }).click();
  await expect(page.locator(".seat", { hasText: "Lion" })).toBeVisible();
  await tool(page, "New game").click();
  await page.getByRole("radio", { name: /^Tournament/ }).check();
  await tortoise.check();
  await tool(page, "Start").click();

  await clickTurns(page, "d2");
  await expect(page.getByRole("alert")).toContainText("Estimate: the server gave no answer");
  await expect.poll(() => turnsPlayed(page)).toHaveLength(2);
  expect(probes.map((url) => new URL(url).searchParams.has("perfect"))).toEqual([false, true]);
  await page.reload();
  await expect(page.locator(".seat", { hasText: "Tortoise" })).toBeVisible();

  await tool(page, "New game").click();
  await page.getByLabel("A friend online").check();
  await tool(page, "Start").click();
  await expect(page.getByRole("dialog")).toContainText(/\d{4} ?\d{4}/);
  await page.reload();
  probes.length = 0;
  await expect(page.getByRole("dialog")).toContainText(/\d{4} ?\d{4}/);
  await page.keyboard.press("Escape");
  await tool(page, "New game").click();
  await page.getByRole("radio", { name: /^Computer/ }).check();
  await expect(page.getByRole("radio", { name: /^Lion/ })).toBeChecked();
  expect(probes).toEqual([]);
});
