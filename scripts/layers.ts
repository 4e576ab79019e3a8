// Which folder of web/ may import which. Biome finds the cycles.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";

/** Imports go down this list, never up. */
const LAYERS = "apps elements features shell classroom content board game live core ui i18n platform".split(
  " ",
);

/** Further bans, as patterns of the importing and the imported path. */
const BANS: [from: RegExp, to: RegExp, rule: string][] = [
  [/^apps\/teachers\//, /^(elements|features|shell)\//, "the teachers' app stands apart from the game"],
  [/^(classroom|game|live|core)\//, /^(board|ui)\//, "this layer has no DOM"],
  [/^board\//, /^(game|live|i18n|core(?!\/(types|neighbours|sides)\.))\//, "the board stands alone"],
];

/** The rule that an import breaks, if any. Both paths are below web/. */
function brokenRule(from: string, to: string): string | undefined {
  const [[layer = "", folder], [otherLayer = "", otherFolder]] = [from.split("/"), to.split("/")];
  const stray = [layer, otherLayer].find((name) => !LAYERS.includes(name));
  if (stray) return `${stray} is not a layer`;
  if (LAYERS.indexOf(otherLayer) < LAYERS.indexOf(layer)) return "imports go down the layers, never up";
  if (layer === otherLayer && /^(apps|features)$/.test(layer) && folder !== otherFolder)
    return `none of the ${layer} imports another`;
  return BANS.find(([importer, imported]) => importer.test(from) && imported.test(to))?.[2];
}

/** A line for each bad import in a script or a style sheet. */
export function faultsIn(path: string, source: string): string[] {
  const imports = source.matchAll(/\b(?:from|import)\s*\(?\s*["'`](\.[^"'`]*)["'`]/g);
  return [...imports].flatMap(([, relative = ""]) => {
    const target = posix.join(posix.dirname(path), relative);
    const rule = brokenRule(path, target);
    return rule ? [`web/${path} imports ${target}: ${rule}`] : [];
  });
}

export function layerFaults(): string[] {
  return readdirSync("web", { recursive: true, encoding: "utf8" })
    .filter((path) => /\.(tsx?|css)$/.test(path))
    .flatMap((path) => faultsIn(path.replaceAll("\\", "/"), readFileSync(`web/${path}`, "utf8")));
}
