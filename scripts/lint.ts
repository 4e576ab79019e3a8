import { writeMessageTypes } from "./build/messages.ts";
import { buildWasm } from "./build/wasm.ts";
import { layerFaults } from "./layers.ts";
import { setUpRust } from "./setup/rust.ts";
import { attempt, Failure } from "./shell.ts";

const CHECKS = [
  "cargo fmt --all --check",
  "cargo clippy --workspace --all-targets -- --deny warnings",
  "cargo doc --workspace --no-deps",
  "biome check --error-on-warnings",
  "tsc --project .",
  "tsc --project scripts",
  "tsc --project web/apps/site/offline",
];

export default function lint(): void {
  setUpRust();
  // The page's types include the bindings and the message keys, which are generated.
  buildWasm();
  writeMessageTypes();
  const failed = CHECKS.filter((check) => {
    const [program = "", ...args] = check.split(" ");
    return !attempt(program, args, { env: { ...process.env, RUSTDOCFLAGS: "--deny warnings" } });
  });
  failed.push(...layerFaults());
  if (failed.length > 0) throw new Failure(`Failed:\n${failed.join("\n")}`);
}
