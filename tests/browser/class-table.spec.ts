import { readFileSync } from "node:fs";
import type { Page } from "@playwright/test";
import readExcelFile from "read-excel-file/node";
import { assignmentIn } from "../../web/classroom/class-table.ts";
import { writeSubmission } from "../../web/classroom/hand-in-code.ts";
import { LESSON_IDS } from "../../web/content/lesson-ids.ts";
import { writeXlsx } from "../../web/platform/spreadsheet.ts";
import { axeFindings } from "../support/access.ts";
import { SMALL_PHONE, tool } from "../support/play.ts";
import { refuseWrites, storedIn } from "../support/stored.ts";
import { download, pagesPrinted } from "../support/teachers.ts";
import { expect, test } from "../support/test.ts";

const PLACE = "teachers.html?place=class";
const fixture = (name: string) => readFileSync(`tests/fixtures/teachers/${name}`, "utf8");
const WEEK_3 = JSON.parse(fixture("hand-ins/assignment.json"));

const line = (name: string, done: number[], table = WEEK_3) =>
  writeSubmission(assignmentIn(table), { name, done });
const names = (page: Page) => page.locator("table.class tbody th");

async function open(page: Page, table: object): Promise<void> {
  const buffer = Buffer.from(JSON.stringify(table));
  await page
    .getByLabel("Open a file")
    .setInputFiles({ name: "a.json", mimeType: "application/json", buffer });
  await expect(page.getByLabel("Your assignments").locator(":checked")).toContainText(table.title);
}

async function paste(page: Page, ...lines: string[]): Promise<void> {
  await page.getByLabel("A name and its code").fill(lines.join("\n"));
  await tool(page, "Add to the table").click();
}

test("every row of a class list and every code of a chat is accounted for", async ({ page }) => {
  await page.setViewportSize(SMALL_PHONE);
  await page.goto(PLACE);
  const week4 = { ...WEEK_3, title: "Week 4" };
  await open(page, week4);
  await open(page, WEEK_3);

  await page.getByLabel("Class list").fill("Ann\tBen\nKea\tJan");
  await page.getByLabel("Each ticked column is a separate list").check();
  await expect(page.getByText("2 rows: 4 pupils")).toBeVisible();
  await page.getByLabel("Class list").fill(fixture("class-lists/gradebook.csv"));
  await expect(page.getByText("10 rows: 7 pupils, 3 headings")).toBeVisible();
  await page.locator(".name-grid").scrollIntoViewIfNeeded();
  await expect(page.getByLabel("Column A is part of the name")).toBeInViewport({ ratio: 1 });
  await page.getByRole("checkbox", { name: "Test Student" }).uncheck();
  await expect(page.getByText("10 rows: 6 pupils, 3 headings, 1 left out")).toBeVisible();
  await tool(page, "Add pupils: 6").click();
  const buffer = Buffer.from(
    await (
      await writeXlsx([
        ["Name", "Surname"],
        ["Thandi", "Nkosi"],
      ])
    ).arrayBuffer(),
  );
  await page.getByLabel("Open a spreadsheet").setInputFiles({ name: "late.xlsx", mimeType: "", buffer });
  await expect(page.getByText("Thandi Nkosi is in already. Who is this?")).toBeVisible();
  await page.getByRole("radio", { name: "Another pupil" }).check();
  expect(await axeFindings(page)).toEqual([]);
  await tool(page, "Add pupils: 1").click();

  const forWeek4 = line("Zoë du Toit", [1, 1, 5, 1], week4);
  await paste(
    page,
    "Good evening ma'am",
    fixture("hand-ins/two-in-one-message.txt"),
    line("Thandi Nkosi", [0, 1, 0, 0]),
    line("Pieter", [1, 0, 1, 0]),
    forWeek4,
  );
  await tool(page, "Add to the table").click();
  await expect(page.getByText("Codes found: 5. In the table: 4. Refused: 1.")).toBeVisible();
  await expect(page.locator(".findings li").first()).toContainText("This code is for “Week 4”.");
  await expect(page.getByText("Lines with no code: 1")).toBeVisible();
  await page.getByText("Names that are on no class list: 1").click();
  expect(await axeFindings(page)).toEqual([]);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(SMALL_PHONE.width);
  await page.getByRole("button", { name: "Different pupils" }).click();
  await page.getByLabel("Who is Pieter?").selectOption("Pieter Van Wyk");
  await tool(page, "The same pupil").click();
  await expect(page.getByText("Handed in: 4 · Not handed in: 3")).toBeVisible();

  const [{ data }] = await readExcelFile(await download(page, "Spreadsheet (Excel)"));
  expect(data.slice(1).map((row) => row.slice(0, 2))).toEqual([
    ["Kagiso Mašile", null],
    ["Lerato Molefe", null],
    ["Pieter Van Wyk", 25],
    ["Sipho Khumalo", 62],
    ["Thandi Nkosi", 100],
    ["Thandi Nkosi (2)", 12],
    ["Zoë du Toit", null],
  ]);
  await page.emulateMedia({ media: "print" });
  await expect(page.locator("main :is(h2, h3, button, textarea):visible")).toHaveText(["Week 3"]);
  await expect(names(page).last()).toBeVisible();
  expect(await pagesPrinted(page)).toBe(1);
  await page.emulateMedia({ media: "screen" });

  await tool(page, "Open that assignment").click();
  await tool(page, "Add to the table").click();
  await expect(page.getByRole("row", { name: "Zoë du Toit" })).toContainText("100%");

  await paste(page, line("Thandi", [1, 0, 0, 0], week4), line("Thandi", [0, 1, 1, 0], week4));
  await expect(page.getByText("Different codes came under the name Thandi.")).toBeVisible();
  await expect(page.getByText("Names that are on no class list")).toBeHidden();
  await page.getByRole("button", { name: "Different pupils" }).click();
  await expect(page.getByText("Names that are on no class list: 2")).toBeVisible();
});

test("two tabs lose no code, a failed write is said and made good, and two of one title differ", async ({
  page,
  context,
}) => {
  await page.goto(PLACE);
  await open(page, WEEK_3);
  await expect.poll(async () => Object.keys(await storedIn(page))).toContain("device:open-assignment");
  const other = await context.newPage();
  await other.goto(PLACE);
  await refuseWrites(page);
  await paste(page, line("Ann", [1, 0, 0, 0]));
  await expect(page.getByText("This browser cannot save.")).toBeInViewport();
  await paste(other, line("Ben", [1, 1, 0, 0]));
  await refuseWrites(page, false);
  await paste(page, line("Cara", [1, 1, 1, 0]));
  await expect(page.getByText("This browser cannot save.")).toBeHidden();
  for (const tab of [page, other]) await expect(names(tab)).toHaveText(["Ann", "Ben", "Cara"]);

  await open(page, { ...WEEK_3, hints: false });
  await expect(page.getByLabel("Your assignments").locator("option")).toHaveText([
    /^Week 3 \(1\), /,
    /^Week 3 \(2\), /,
  ]);
  expect(await download(page, "Save as a file")).toMatch(/assignment-week-3-2\.json$/);
});

test("a whole school goes to a spreadsheet and comes back, on a host that forbids blob workers", async ({
  page,
}) => {
  const tasks = [
    ...LESSON_IDS,
    ...Array.from({ length: 20 }, (_, at) => `${at < 10 ? "play" : "beat"}-${(at % 10) + 1}`),
  ];
  const letter = (at: number) => String.fromCharCode(97 + (Math.floor(at) % 26));
  const handIns = Array.from({ length: 500 }, (_, at) => ({
    name: `Lebo M${letter(at / 26)}${letter(at)}ane`,
    done: tasks.map(() => 1),
  }));
  await page.goto(PLACE);
  await open(page, { ...WEEK_3, tasks: tasks.join(" "), handIns });
  const saved = page.waitForEvent("download");
  await page.getByText("Spreadsheet (Excel)").click();
  const buffer = readFileSync(await (await saved).path());
  await page.locator('[accept^=".xlsx"]').setInputFiles({ name: "school.xlsx", mimeType: "", buffer });
  await expect(page.locator(".names-box [role=status]")).toHaveText("501 rows: 500 pupils, 1 heading");
});
