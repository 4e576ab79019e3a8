// Finds what is built into the downloads, and the licence of each.
import { execFileSync } from "node:child_process";
import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { Failure } from "../shell.ts";
import { bundleOptions } from "./bundle.ts";

export interface Component {
  name: string;
  /** Its licences and notices, in full. */
  texts: string[];
}

const MIT_START = "Permission is hereby granted, free of charge, to any person obtaining";
export const OUR_LICENCE = readFileSync("LICENSE", "utf8").replaceAll("\r", "");
const MIT_TERMS = OUR_LICENCE.slice(OUR_LICENCE.indexOf(MIT_START)).split("\n\n\n")[0];

export const underMit = (holders: string): string => `Copyright (c) ${holders}\n\n${MIT_TERMS}`;
const isMit = (text: string): boolean =>
  text.replace(/\s+/g, " ").includes(`${MIT_START} a copy of this software`);

function textsIn(folder: string, name: RegExp): string[] {
  return readdirSync(folder, { withFileTypes: true })
    .filter((entry) => entry.isFile() && name.test(entry.name))
    .map((entry) => readFileSync(join(folder, entry.name), "utf8").replaceAll("\r", "").trim())
    .sort();
}

/** Where a package offers MIT as one choice, that is the one taken. `spdx` is its licence expression. */
export function componentIn(folder: string, name: string, spdx: string, authors: string): Component {
  const licences = textsIn(folder, /^(licen[cs]e|copying)/i);
  const offersMit = /\bMIT\b(?!-)/.test(spdx) && !/\bAND\b/.test(spdx);
  const isPassedOver = (text: string): boolean =>
    offersMit ? !isMit(text) : spdx.includes("(MIT OR Apache-2.0)") && text.startsWith("Apache License");
  const taken = licences.some(isMit) ? licences.filter((text) => !isPassedOver(text)) : licences;
  if (taken.length === 0 && !offersMit)
    throw new Failure(`${name} (${spdx}) comes without its licence's text.`);
  const texts = taken.length > 0 ? taken : [underMit(authors || `the authors of ${name}`)];
  return { name, texts: [...texts, ...textsIn(folder, /^notice/i)] };
}

/** The npm packages, fonts included, that these modules bring into a bundle. */
export async function packagesIn(modules: readonly string[]): Promise<Component[]> {
  const { metafile } = await build({
    ...bundleOptions(),
    stdin: {
      contents: modules.map((path) => `import ${JSON.stringify(`./${path}`)};`).join(""),
      resolveDir: ".",
    },
    format: "esm",
    minify: false,
    external: ["node:*", "*.txt"],
    logLevel: "error",
  });
  const folders = Object.keys(metafile.inputs).flatMap(
    (path) => /^.*node_modules\/(@[^/]+\/)?[^/]+/.exec(path)?.[0] ?? [],
  );
  return [...new Set(folders)].sort().map((folder) => {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, "package.json"), "utf8"));
    return componentIn(folder, `${name} ${version}`, String(license), author?.name ?? author);
  });
}

interface Crate {
  name: string;
  version: string;
  license: string | null;
  authors: string[];
  /** Null for our own. */
  source: string | null;
  manifest_path: string;
}

const WASM = ["wasm32-unknown-unknown"];
const SERVERS = ["x86_64-unknown-linux-musl", "x86_64-pc-windows-gnu", "aarch64-apple-darwin"];

const cargo = (command: string): string =>
  execFileSync("cargo", command.split(" "), { encoding: "utf8", maxBuffer: 2 ** 26 });

function rustLibrary(crates: readonly Crate[]): Component {
  // The same licence file comes with this crate, wherever Rust was installed from.
  const unicode = crates.find(({ name }) => name === "unicode-ident");
  if (!unicode) throw new Failure("No crate holds the Unicode licence, which Rust's standard library needs.");
  return {
    name: "Rust's standard library",
    texts: [
      underMit("The Rust Project Contributors, and the authors of the crates that it is built from"),
      ...textsIn(dirname(unicode.manifest_path), /unicode/i),
    ],
  };
}

/** The crates that are linked into the WebAssembly, and into the server on any system. */
export function linkedCrates(): { wasm: Component[]; server: Component[] } {
  const platforms = [...WASM, ...SERVERS].map((target) => `--filter-platform ${target}`).join(" ");
  const crates: Crate[] = JSON.parse(
    cargo(`metadata --format-version 1 --all-features ${platforms}`),
  ).packages;
  // The metadata's own graph merges in the features that only tests use.
  const linkedInto = (ours: string, targets: string[]): Component[] => {
    const options = `--all-features --edges normal,no-proc-macro --prefix none --target ${targets.join(" --target ")}`;
    const tree = new Set(cargo(`tree --package ${ours} ${options}`).match(/^\S+ v\S+/gm));
    const linked = crates.filter(({ name, version, source }) => source && tree.has(`${name} v${version}`));
    return [
      rustLibrary(crates),
      ...linked.map(({ name, version, license, authors, manifest_path }) =>
        componentIn(dirname(manifest_path), `${name} ${version}`, license ?? "", authors.join(", ")),
      ),
    ];
  };
  return {
    wasm: linkedInto("morabaraba-wasm", WASM),
    server: [
      ...linkedInto("morabaraba-server", SERVERS),
      { name: "SQLite", texts: ["SQLite is in the public domain."] },
    ],
  };
}
