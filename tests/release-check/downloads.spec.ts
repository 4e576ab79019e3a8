// Each download, alone in an empty folder. The servers, the plugin and the npm package have files of their own.

import { createHash } from "node:crypto";
import { copyFileSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { strFromU8, unzipSync } from "fflate";
import { VERSION } from "../../scripts/build/version.ts";
import { output, test } from "../support/empty-folder.ts";
import { playFirstTurn } from "../support/hosting.ts";
import { course, launch } from "../support/lms.ts";
import { fromMenu } from "../support/play.ts";
import { download } from "../support/teachers.ts";
import { expect } from "../support/test.ts";

const NAMES = [
  ...["morabaraba.html", "morabaraba-teachers.html", "morabaraba.tgz"],
  ...["morabaraba-site.zip", "morabaraba-scorm.zip", "morabaraba-wordpress.zip"],
  ...["morabaraba-server-linux-x86_64", "morabaraba-server-windows-x86_64.exe"],
];

const bytesOf = (name: string) => readFileSync(join("release", name));

function copyInto(folder: string, name: string): string {
  copyFileSync(join("release", name), join(folder, name));
  return pathToFileURL(join(folder, name)).href;
}

test("every download is there with its checksum, and the server has the same version", () => {
  const names = readdirSync("release").filter((name) => name !== "SHA256SUMS");
  expect(names).toEqual(expect.arrayContaining(NAMES));
  const lines = names.map((name) => `${createHash("sha256").update(bytesOf(name)).digest("hex")}  ${name}`);
  expect(String(bytesOf("SHA256SUMS")).trim().split("\n").sort()).toEqual(lines.sort());
  expect(output("release", "./morabaraba-server-linux-x86_64", "--version")).toBe(
    `morabaraba-server ${VERSION}`,
  );
});

test("each archive carries the notices", () => {
  const notices = readFileSync("dist/NOTICES.txt", "utf8");
  for (const [name, path] of [
    ["morabaraba-site.zip", "NOTICES.txt"],
    ["morabaraba-scorm.zip", "NOTICES.txt"],
    ["morabaraba-wordpress.zip", "morabaraba/NOTICES.txt"],
  ])
    expect(strFromU8(unzipSync(bytesOf(name))[path]), name).toBe(notices);
  expect(output("release", "tar", "-xzOf", "morabaraba.tgz", "package/dist/NOTICES.txt")).toBe(
    notices.trim(),
  );
});

test.describe("with no network", () => {
  test.use({ offline: true });

  test("the single file plays, and About names the version", async ({ page, folder }) => {
    await page.goto(copyInto(folder, "morabaraba.html"));
    await playFirstTurn(page);
    await fromMenu(page, "About the game");
    await expect(page.getByRole("dialog")).toContainText(`Version ${VERSION}`);
  });

  test("the teachers' file plays in its preview, and writes a game that plays", async ({ page, folder }) => {
    await page.goto(copyInto(folder, "morabaraba-teachers.html"));
    await page.locator("iframe").scrollIntoViewIfNeeded();
    await playFirstTurn(page.frameLocator("iframe"));
    await page.goto(pathToFileURL(await download(page, "Download the file")).href);
    await playFirstTurn(page);
  });
});

test("the site's zip plays on a host, and has the teachers' page", async ({ page, host, folder }) => {
  const { url } = await host({ root: folder, files: unzipSync(bytesOf("morabaraba-site.zip")) });
  await page.goto(url);
  await playFirstTurn(page);
  await page.goto(`${url}teachers.html`);
  await page.goto(pathToFileURL(await download(page, "Download the file")).href);
  await playFirstTurn(page);
});

test("the SCORM package plays in a course", async ({ page, host }) => {
  await playFirstTurn(await launch(page, (await host(course(bytesOf("morabaraba-scorm.zip")))).url));
});
