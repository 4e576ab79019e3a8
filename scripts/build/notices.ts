import { existsSync, mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { setUpRust } from "../setup/rust.ts";
import { type Component, linkedCrates, OUR_LICENCE, packagesIn, underMit } from "./licences.ts";
import { fingerprint } from "./output.ts";

/** About shows this file, and so the game's scripts carry it. It is written before anything is bundled. */
const FOR_ABOUT = "web/features/about/generated/notices.txt";
const RULE = `\n\n${"-".repeat(40)}\n\n`;
const INTRODUCTION =
  "Morabaraba is offered under either of two licences, at your option: MIT, or the Apache License 2.0\n" +
  "(https://www.apache.org/licenses/LICENSE-2.0). Each part that is built into it stands above its licence.";
const OURS: Component = {
  name: "Morabaraba",
  texts: [underMit(/Copyright \(c\) (.*)/.exec(OUR_LICENCE)?.[1] ?? "")],
};

export interface Notices {
  /** All that runs in a browser. */
  browser: string;
  /** The viewer's script, and the npm package's core. */
  viewer: string;
  core: string;
  /** NOTICES.txt, which covers the server too. */
  whole: string;
}

/** Terms that many share stand once, under each one's name and copyright lines. */
export function listLicences(components: readonly Component[]): string {
  const groups = new Map<string, { terms: string; holders: string[] }>();
  for (const { name, texts } of components) {
    for (const text of texts) {
      const start = Math.max(
        0,
        text.search(
          /Permission is hereby granted, free of charge, to any\s+person\s+obtaining\s+a\s+copy\s+of\s+this/,
        ),
      );
      const terms = text.slice(start);
      const head = text
        .slice(0, start)
        .split("\n")
        .filter((line) => /\w/.test(line) && !/^\W*(the )?MIT Licen[cs]e( \(MIT\))?\W*$/i.test(line));
      const key = terms.replace(/\W/g, "");
      const group = groups.get(key) ?? { terms, holders: [] };
      group.holders.push([name, ...head.map((line) => `  ${line.trim()}`)].join("\n"));
      groups.set(key, group);
    }
  }
  return [...groups.values()].map(({ holders, terms }) => `${holders.join("\n")}\n\n${terms}`).join(RULE);
}

/** Cargo is asked again only when the crates have changed. */
function crates(): ReturnType<typeof linkedCrates> {
  const inputs = ["Cargo.lock", "LICENSE", "scripts/build/licences.ts"].map((path) =>
    readFileSync(path, "utf8"),
  );
  const cache = `target/licences-${fingerprint(inputs.join())}.json`;
  if (!existsSync(cache)) {
    setUpRust();
    write(cache, JSON.stringify(linkedCrates()));
  }
  return JSON.parse(readFileSync(cache, "utf8"));
}

function write(path: string, text: string): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileSync(path, text);
}

export async function gatherNotices(): Promise<Notices> {
  const modules = readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((path) => /(?<!\.d)\.tsx?$/.test(path))
    .map((path) => `web/${path}`);
  const [packages, inViewer, inCore] = await Promise.all([
    packagesIn(modules),
    packagesIn(["web/apps/viewer/index.ts"]),
    packagesIn(["web/core/index.ts"]),
  ]);
  const { wasm, server } = crates();
  const noticesOf = (some: Component[]) => INTRODUCTION + RULE + listLicences([OURS, ...some, ...wasm]);
  const browser = noticesOf(packages);
  write(FOR_ABOUT, browser);
  const sections = [
    OUR_LICENCE.trim(),
    "BUILT INTO THE GAME, THE VIEWER AND THE TEACHERS' PAGE",
    listLicences([...packages, ...wasm]),
    "BUILT INTO THE SERVER AS WELL",
    listLicences(server),
  ];
  return { browser, viewer: noticesOf(inViewer), core: noticesOf(inCore), whole: `${sections.join(RULE)}\n` };
}

/** In ASCII, like the scripts, which are read in their host page's character set. */
const plain = (notices: string): string =>
  notices
    .replaceAll("©", "(c)")
    .normalize("NFD")
    .replace(/\p{M}/gu, "")
    .replace(/[“”]/g, '"')
    .replace(/[^\n -~]/g, " ");

/** With a comment of the kind that bundlers and minifiers keep. */
export const scriptWithNotices = (script: string, notices: string): string =>
  `${script}\n/*!\n${plain(notices).replaceAll("*/", "* /")}\n*/\n`;

export const pageWithNotices = (page: string, notices: string): string =>
  `${page}<!--\n${notices.replace(/--!?>|<!--/g, " ")}\n-->\n`;
