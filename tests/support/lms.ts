import { readFileSync } from "node:fs";
import type { FrameLocator, Page } from "@playwright/test";
import { unzipSync } from "fflate";
import type { HostOptions } from "../../scripts/server.ts";

const PLAYER = `<!doctype html><title>Course</title><script src="run-time.js"></script>
<script>
  window.API = new Scorm12API({ logLevel: "NONE" });
  API.loadFromJSON(JSON.parse(sessionStorage.learner ?? "{}"), "cmi");
  window.calls = [];
  for (const name of ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"]) {
    const call = API[name].bind(API);
    API[name] = (...args) => {
      const answer = call(...args);
      calls.push({ name, args, error: API.LMSGetLastError() });
      return answer;
    };
  }
</script>
<iframe src="index.html?attempt=1" width="900" height="680"></iframe>`;

/** A course: the unpacked zip, and a player page that holds scorm-again, a real SCORM run-time. */
export function course(zip: Uint8Array = readFileSync("dist/morabaraba-scorm.zip")): HostOptions {
  const runTime = readFileSync("node_modules/scorm-again/dist/scorm12.min.js");
  // The root holds nothing of the game, so the zip has to be complete.
  return {
    root: "tests/support",
    files: { ...unzipSync(zip), "player.html": PLAYER, "run-time.js": runTime },
  };
}

export interface Learner {
  suspend_data?: string;
  core?: { lesson_status?: string; credit?: string; exit?: string; score?: { raw: string } };
}

export async function launch(page: Page, url: string, learner: Learner = {}): Promise<FrameLocator> {
  await page.goto(`${url}page.css`);
  await page.evaluate((json) => sessionStorage.setItem("learner", json), JSON.stringify(learner));
  await page.goto(`${url}player.html`);
  return page.frameLocator("iframe");
}

export const learnerRecord = (page: Page): Promise<Learner> =>
  page.evaluate("JSON.parse(JSON.stringify(API.cmi))");

export const lmsCalls = (page: Page): Promise<{ name: string; args: string[]; error: string }[]> =>
  page.evaluate("calls");

export const leave = (page: Page) => page.evaluate("document.querySelector('iframe').remove()");
