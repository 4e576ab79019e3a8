import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { buildSync } from "esbuild";
import { setUpRust } from "../../scripts/setup/rust.ts";
import { output, test } from "../support/empty-folder.ts";
import { hostPage, playFirstTurn } from "../support/hosting.ts";
import { expect } from "../support/test.ts";

// These compile Rust, and would only wait for each other's lock on the target folder.
test.describe.configure({ mode: "default", timeout: 900_000 });

const WHOLE_GAME = `
import { Game, init, type Outcome } from "morabaraba/core";
await init();
const game = new Game("tournament");
while (!game.outcome()) game.play(game.bestMove({ level: 2, seed: 1 }));
const outcome: Outcome | null = Game.fromRecord(game.record()).outcome();
console.log(outcome?.reason);
// @ts-expect-error The types are real, not "any".
export const wrong = () => new Game(12);
`;

const PAGE = `
import "morabaraba";
const game = document.createElement("morabaraba-game");
game.addEventListener("morabaraba-move", ({ detail }) => (document.title = detail.move + game.record()));
// @ts-expect-error The types are real, not "any".
game.addEventListener("morabaraba-end", ({ detail }) => detail.move);
document.body.append(game);
`;

const tarball = () => resolve("release/morabaraba.tgz");

function gitUrl(folder: string): string {
  const clone = join(folder, "repository");
  const built = ["node_modules", "target", "dist", "generated", "test-results", "corpus", ".git"];
  cpSync(".", clone, {
    recursive: true,
    filter: (path) => path !== "release" && !built.includes(basename(path)),
  });
  output(clone, "git", "init", "--quiet");
  output(clone, "git", "add", ".");
  output(
    clone,
    "git",
    "-c",
    "user.name=test",
    "-c",
    "user.email=test@example.org",
    "-c",
    "commit.gpgsign=false",
    "commit",
    "-qm",
    "Test",
  );
  return `git+${pathToFileURL(clone)}`;
}

for (const [name, source] of Object.entries({ "its tarball": tarball, "a git URL": gitUrl })) {
  test(`the npm package, from ${name}, has types and plays in Node and in a page`, async ({
    page,
    host,
    folder,
  }) => {
    const app = join(folder, "app");
    mkdirSync(app);
    const files = { "package.json": '{ "type": "module" }', "node.ts": WHOLE_GAME, "page.ts": PAGE };
    for (const [path, text] of Object.entries(files)) writeFileSync(join(app, path), text);
    output(app, "npm", "install", "--prefer-offline", source(folder));

    const tsc = resolve("node_modules/typescript/bin/tsc");
    output(app, "node", tsc, "--strict", "--module", "nodenext", "--target", "es2022", "node.ts", "page.ts");
    expect(output(app, "node", "node.js")).toMatch(/^(two-cows|blocked|full-board|\w+-moves|repetition)$/);
    expect(
      output(app, "node", "--eval", 'import("morabaraba").then(() => console.log("safe on a server"))'),
    ).toBe("safe on a server");

    buildSync({ absWorkingDir: app, entryPoints: ["page.js"], bundle: true, outfile: "bundle.js" });
    const site = await host({
      root: app,
      files: { "index.html": hostPage('<script src="bundle.js"></script>') },
    });
    await page.goto(site.url);
    await playFirstTurn(page);
  });
}

test("the rules crate can be packaged, and the program installed", ({ folder }) => {
  setUpRust();
  output(".", "cargo", "package", "--package", "morabaraba", "--allow-dirty");
  output(".", "cargo", "install", "--path", "crates/cli", "--debug", "--locked", "--root", folder);
  const counted = output(folder, join(folder, "bin", "morabaraba"), "perft", "--rules", "tournament", "2");
  expect(counted.split("\n").at(-1)).toBe(String(24 * 23));
});
