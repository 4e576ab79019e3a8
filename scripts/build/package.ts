import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join, posix } from "node:path";
import { run } from "../shell.ts";
import { bundle } from "./bundle.ts";
import { packParts } from "./embed.ts";
import { scriptWithNotices } from "./notices.ts";
import { emit } from "./output.ts";
import type { Parts } from "./parts.ts";
import { readPart, WASM } from "./wasm.ts";

const ENTRIES = ["core/index", "apps/embed/index", "apps/viewer/index"];
/** The compiler reads these declarations, and does not write them again. */
const GENERATED = "core/generated/";

/** Writes the declarations that the entry points reach, and none of the internal ones. */
function buildTypes(): void {
  const folder = mkdtempSync(join(tmpdir(), "morabaraba-types-"));
  try {
    const flags = "--noEmit false --noCheck --declaration --emitDeclarationOnly --rootDir web";
    run("tsc", [...flags.split(" "), "--outDir", folder]);
    const modules = new Set(ENTRIES);
    for (const module of modules) {
      const path = join(module.startsWith(GENERATED) ? "web" : folder, `${module}.d.ts`);
      // Users' compilers need not know about disposable objects.
      const text = readFileSync(path, "utf8").replace(/^.*Symbol\.dispose.*\n/gm, "");
      const published = text.replace(/"(\.[^"]*)\.[jt]s"/g, (_, path: string) => {
        modules.add(posix.join(posix.dirname(module), path));
        return `"${path}.js"`;
      });
      emit(`${module}.d.ts`, published);
    }
    emit("embed/index.d.ts", 'export * from "../apps/embed/index.js";\n');
    emit("viewer/index.d.ts", 'export * from "../apps/viewer/index.js";\n');
  } finally {
    rmSync(folder, { recursive: true });
  }
}

/** The two ES modules of the npm package: the element, and the core without a DOM. */
export async function buildPackage(parts: Parts): Promise<void> {
  emit("embed/index.js", await bundle("web/apps/embed/index.ts", packParts(parts), { format: "esm" }));
  const core = await bundle("web/core/index.ts", null, {
    format: "esm",
    minify: false,
    external: ["node:*"],
  });
  emit("core/index.js", scriptWithNotices(core, parts.notices.core));
  emit(`core/${basename(WASM)}`, parts.wasm);
  emit("core/morabaraba-simd.wasm", readPart("morabaraba-simd"));
  // So that Node takes the folder for modules wherever it is copied.
  emit("core/package.json", '{ "type": "module" }\n');
  buildTypes();
}
