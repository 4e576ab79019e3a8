import { existsSync } from "node:fs";
import { chromium, type LaunchOptions } from "@playwright/test";
import { attempt, Failure, findOnPath } from "../shell.ts";
import { installFromApt } from "./install.ts";

const DOWNLOAD_TIMEOUT_MS = 300_000;

function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM;
  if (chosen && !existsSync(chosen)) throw new Failure(`CHROMIUM is set to ${chosen}, which does not exist.`);
  return [
    chosen,
    ...["chromium", "chromium-browser", "google-chrome"].map(findOnPath),
    chromium.executablePath(),
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    "C:\\Program Files\\Google\\Chrome\\Application\\chrome.exe",
  ].find((path) => path && existsSync(path));
}

export function chromiumLaunchOptions(): LaunchOptions {
  return { executablePath: findChromium(), args: ["--disable-gpu", "--disable-quic"] };
}

/** Prefers the headless shell, which opens a window in a quarter of the whole browser's time. */
export function quickLaunchOptions(): LaunchOptions {
  const shell = process.env.CHROMIUM ? undefined : findOnPath("chromium-headless-shell");
  return { ...chromiumLaunchOptions(), ...(shell && { executablePath: shell }) };
}

export function setUpChromium(): void {
  if (findChromium()) return;
  if (!installFromApt(["chromium", "chromium-headless-shell", "fonts-dejavu-core"]) || !findChromium()) {
    attempt("playwright", ["install", "--no-shell", "chromium"], { timeout: DOWNLOAD_TIMEOUT_MS });
  }
  if (!findChromium()) {
    throw new Failure(
      'The browser tests need Chromium or Chrome. Install one (on Debian: "sudo apt-get install chromium"), or set CHROMIUM to its path.',
    );
  }
}
