// Each server as a teacher gets it: alone in an empty folder, and started with no options.
import { type ChildProcess, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import {
  copyFileSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { installFromApt } from "../../scripts/setup/install.ts";
import { findOnPath } from "../../scripts/shell.ts";
import { test as base, expectTurns, place, startGame } from "../support/live.ts";
import { note } from "../support/play.ts";
import { expect } from "../support/test.ts";

const LINUX = "morabaraba-server-linux-x86_64";
const WINDOWS = "morabaraba-server-windows-x86_64.exe";

/** Windows has this library, which Rust needs, and Wine 8 does not. */
const RANDOM_NUMBERS = `
  unsigned char SystemFunction036(void *, unsigned long);
  __declspec(dllexport) int ProcessPrng(void *bytes, unsigned long long count) { return SystemFunction036(bytes, count); }`;

function setUpWine(folder: string): void {
  if (!findOnPath("wine")) expect(installFromApt(["wine", "wine64"]), "Wine is installed").toBe(true);
  const args = ["-shared", "-x", "c", "-", "-o", "bcryptprimitives.dll", "-ladvapi32"];
  execFileSync("x86_64-w64-mingw32-gcc", args, { cwd: folder, input: RANDOM_NUMBERS });
}

function writeScript(path: string, script: string): void {
  writeFileSync(path, `#!/bin/sh\n${script}\n`, { mode: 0o755 });
}

const test = base.extend({
  file: [LINUX, { option: true }],
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  home: async ({}, use) => {
    const home = mkdtempSync(join(tmpdir(), "morabaraba-"));
    await use(home);
    rmSync(home, { recursive: true, maxRetries: 5 });
  },
  server: async ({ file, home }, use) => {
    const folder = join(home, "My downloads");
    mkdirSync(folder);
    copyFileSync(join("release", file), join(folder, file));
    writeScript(join(home, "xdg-open"), `echo "$1" > "$HOME/opened"`);
    const env = { HOME: home, PATH: `${home}:${process.env.PATH}`, WINEDLLOVERRIDES: "mscoree,mshtml=" };
    if (file === WINDOWS) setUpWine(folder);
    const [program, ...args] = file === WINDOWS ? ["wine", file] : [`./${file}`];
    let child: ChildProcess;
    const server = {
      url: "",
      asked: 0,
      async start() {
        child = spawn(program, args, { cwd: folder, env, stdio: ["pipe", "pipe", "ignore"] });
        let said = "";
        for await (const line of createInterface(child.stdout)) {
          said += `${line}\n`;
          if (line.includes("y for yes") && ++server.asked) child.stdin.write("n\n");
          // Something else on this machine may have port 8080.
          if (line.includes("y to go on")) child.stdin.write("y\n");
          if (line.includes("close this window")) break;
          if (line.includes("Keep this window open")) return /is at (\S+)/.exec(said)[1];
        }
        throw new Error(`${file} did not start: ${said}`);
      },
      async kill() {
        if (child.kill("SIGKILL")) await once(child, "exit");
      },
    };
    try {
      server.url = await server.start();
      await use(server);
    } finally {
      await server.kill();
      if (file === WINDOWS) await once(spawn("wineserver", ["--kill"], { env }), "exit");
    }
  },
});

test.skip(process.platform !== "linux", "These are the files that Linux can run");

for (const file of [LINUX, WINDOWS]) {
  test.describe(file, () => {
    test.use({ file });

    test("asks once, opens the teachers' page, and keeps a live game across a kill", async ({
      device,
      server,
      home,
    }) => {
      test.slow(file === WINDOWS, "Wine first makes a Windows");
      const opened = join(home, "opened");
      await expect
        .poll(() => existsSync(opened) && readFileSync(opened, "utf8").trim())
        .toBe(`${server.url}teachers.html`);
      expect(await (await fetch(`${server.url}teachers.html`)).text()).toContain('name="morabaraba-server"');

      const notices = await (await fetch(`${server.url}NOTICES.txt`)).text();
      expect(notices).toContain(`Upstream-Name: ${file === WINDOWS ? "mingw-w64" : "musl"}`);

      const { dark, light } = await startGame(device, "clock=10%2B0");
      await place(dark.page, "a1");
      await place(light.page, "d2");
      await expectTurns("a1 d2", dark.page);
      await server.kill();
      await expect(note(dark.page)).toContainText("No connection");
      await place(dark.page, "a4");
      expect([await server.start(), server.asked]).toEqual([server.url, 1]);
      await expectTurns("a1 d2 a4", light.page);
    });
  });
}

test("the Linux file needs no library, and --site serves another site", async ({ home }) => {
  const file = join("release", LINUX);
  expect(
    execFileSync("readelf", ["--wide", "--dynamic", "--segments", file], { encoding: "utf8" }),
  ).not.toMatch(/NEEDED|INTERP/);
  writeFileSync(join(home, "index.html"), "Our own page");
  const child = spawn(file, ["--port", "0", "--data", join(home, "data"), "--site", home]);
  try {
    const [banner] = await once(createInterface(child.stdout), "line");
    expect(await (await fetch(/http\S+/.exec(banner)[0])).text()).toBe("Our own page");
  } finally {
    if (child.kill()) await once(child, "exit");
  }
});

test("on a Linux desktop, a double click opens a window", async ({ home }) => {
  writeScript(join(home, "xdg-terminal-exec"), `echo "$@"`);
  const said = execFileSync(join("release", LINUX), {
    env: { HOME: home, PATH: home, DISPLAY: ":none" },
    encoding: "utf8",
  });
  expect(said).toMatch(new RegExp(`^-- /.*/${LINUX} --guided\n$`));
});
