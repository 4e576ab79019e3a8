import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { componentIn, underMit } from "../../scripts/build/licences.ts";
import { listLicences, pageWithNotices, scriptWithNotices } from "../../scripts/build/notices.ts";

const MIT = "Permission is hereby granted, free of charge";

function textsOf(spdx: string, files: Record<string, string>) {
  const folder = mkdtempSync(join(tmpdir(), "morabaraba-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return componentIn(folder, "part 1.0", spdx, "Its makers").texts;
}

test("MIT is taken where it is offered, a second licence and a notice are kept, and a missing text stops the build", () => {
  const [mit, apache] = [underMit("A maker"), "Apache License, in full"];
  const both = { "LICENSE-MIT": mit, "LICENSE-APACHE": apache };
  expect(textsOf("MIT OR Apache-2.0", { ...both, NOTICE: "A notice" })).toEqual([mit, "A notice"]);
  expect(textsOf("(MIT OR Apache-2.0) AND Zlib", { ...both, "LICENSE-ZLIB": "Zlib" })).toEqual([mit, "Zlib"]);
  expect(textsOf("MIT", {})).toEqual([underMit("Its makers")]);
  expect(() => textsOf("BSD-3-Clause", {})).toThrow("part 1.0 (BSD-3-Clause)");
});

test("terms that parts share stand once, under every part's copyright", () => {
  const listed = listLicences(["One", "Two"].map((name) => ({ name, texts: [underMit(`${name}'s maker`)] })));
  expect(listed.split(MIT)).toEqual([
    "One\n  Copyright (c) One's maker\nTwo\n  Copyright (c) Two's maker\n\n",
    expect.any(String),
  ]);
});

test("no licence can end the comment that holds it", () => {
  expect(new Function(scriptWithNotices("return 1", "a */ b"))()).toBe(1);
  expect(pageWithNotices("", "a --> b --!> c").match(/--!?>/g)).toHaveLength(1);
});
