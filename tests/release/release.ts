// These tests pass on release e106626, and must pass on every later build. They use what its docs promise, and
// of the page only what a person sees and the junction buttons.
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";

/** The build under test. `RELEASED_DIST` names another, to check a new test against the release itself. */
export const DIST = process.env.RELEASED_DIST ?? "dist";

/** A file that a release wrote while it was really used. Never edit one. */
export const writtenBy = (path: string): string => fileURLToPath(new URL(path, import.meta.url));

const browserOf = (release: string) => JSON.parse(readFileSync(writtenBy(`${release}/browser.json`), "utf8"));

/** One player's eight tabs, and a course. */
export const FIRST = browserOf("98f40cf");

/**
 * A laptop with two profiles, a teacher's work and an exhibit; a pupil's phone in its hall; and a course. The site
 * was at http://school.test:8080/, on the server whose database is beside this.
 */
export const LATEST = browserOf("e106626");

export const turnsOf = (record: string): string[] =>
  record.replace(/\{.*?\}|\(.*?\)|^\[.*/gm, "").match(/\b[a-g][1-7](-[a-g][1-7])?(x[a-g][1-7])?/g) ?? [];
