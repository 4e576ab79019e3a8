import { readFileSync } from "node:fs";

/** What About, the plugin and the npm package show. A test holds Cargo.toml, and so `--version`, to it. */
export const VERSION: string = JSON.parse(readFileSync("package.json", "utf8")).version;
