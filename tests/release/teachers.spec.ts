// What release e106626 stored for a teacher or a curator, and the files that it wrote for them.

import type { Page } from "@playwright/test";
import { hostPage } from "../support/hosting.ts";
import { tool } from "../support/play.ts";
import { expect } from "../support/test.ts";
import { openFile, showAtDesk, test } from "./page.ts";
import { LATEST, writtenBy } from "./release.ts";

const EXHIBIT = hostPage(`<main>${LATEST.exhibit}</main><script src="morabaraba.js"></script>`);

async function expectClassTable(page: Page): Promise<void> {
  for (const name of ["Lebo Mokoena", "Zoë Botha"])
    await expect(page.getByRole("row", { name })).toContainText("25");
}

async function expectTournament(page: Page): Promise<void> {
  await showAtDesk(page, "Standings");
  const points = {
    "Ann Zulu": "1",
    "Ben Smit": "1",
    "Dan Molefe": "1",
    "Cara Naidoo": "½",
    "Esi Khumalo": "½",
  };
  for (const [name, score] of Object.entries(points))
    await expect(page.getByRole("row", { name: new RegExp(`${name} ${score}( |$)`) })).toBeVisible();
}

async function expectExhibit(page: Page): Promise<void> {
  const fields = {
    "Your own title": "The kraal",
    "Credit line": "With thanks to the Friends",
    "Its words": "See case 4.",
    "Staff PIN": "0042",
  };
  for (const [label, value] of Object.entries(fields))
    await expect(page.getByLabel(label)).toHaveValue(value);
}

test("the class table, the tournament, the exhibit and its totals are as they were left", async ({
  page,
  siteWith,
}) => {
  const url = await siteWith(LATEST.localStorage, { "exhibit.html": EXHIBIT });
  await page.goto(`${url}teachers.html?place=assignment`);
  await expect(page.getByRole("textbox", { name: "Title" })).toHaveValue("Week 3");
  await page.goto(`${url}teachers.html?place=class`);
  await expectClassTable(page);
  await page.getByLabel(/name and its code/).fill(LATEST.assignment.notYetEntered);
  await tool(page, "Add to the table").click();
  await expect(page.getByRole("row", { name: "Thabo Dlamini" })).toContainText("25");

  await page.goto(`${url}teachers.html?place=tournament`);
  await expectTournament(page);
  await page.goto(`${url}teachers.html?place=museum`);
  await expectExhibit(page);

  await page.goto(`${url}exhibit.html`);
  await expect(page.getByRole("heading", { name: "A stone board" })).toBeVisible();
  await page.keyboard.press("Alt+s");
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.type("0042\n");
  await expect(page.getByRole("row", { name: /^2026-12-30 1 0 / })).toBeVisible();
});

test("their files open on another computer", async ({ page, siteWith }) => {
  const url = await siteWith({});
  await page.goto(`${url}teachers.html?place=class`);
  await openFile(page, "Open a file", writtenBy("e106626/assignment.json"));
  await expectClassTable(page);
  await page.goto(`${url}teachers.html?place=tournament`);
  await openFile(page, "Open a file", writtenBy("e106626/tournament.json"));
  await expectTournament(page);
  await page.goto(`${url}teachers.html?place=museum`);
  const download = { name: "morabaraba.html", mimeType: "text/html", buffer: Buffer.from(EXHIBIT) };
  await openFile(page, "Edit an earlier download", download);
  await expectExhibit(page);
});
