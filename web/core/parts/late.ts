/** The parts of the core that load after the rules. */
export type LatePart = "records" | "engine";

const GLUE = {
  records: async () => (await import("./records.ts")).recordsPart,
  engine: async () => (await import("./engine.ts")).enginePart,
};

/** Lets this thread call a part. Its glue loads beside its wasm. */
export async function startLatePart(name: LatePart, module: Promise<WebAssembly.Module>): Promise<void> {
  const [part, compiled] = await Promise.all([GLUE[name](), module]);
  await part.start(compiled);
}
