import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { VERSION } from "../../scripts/build/version.ts";

test("the programs and the changelog have the version of package.json", () => {
  expect(/^version = "(.*)"/m.exec(readFileSync("Cargo.toml", "utf8"))[1]).toBe(VERSION);
  expect(/^## (.*)/m.exec(readFileSync("CHANGELOG.md", "utf8"))[1]).toBe(VERSION);
});
