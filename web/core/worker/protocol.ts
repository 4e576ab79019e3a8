import type { RuleSet } from "../types.ts";
import type { Task, TaskName, TaskResult } from "./tasks.ts";

export type Weights = readonly [family: RuleSet, bytes: Uint8Array];

export type ToWorker =
  | { readonly kind: "start"; readonly module: WebAssembly.Module }
  | { readonly kind: "weights"; readonly weights: Weights }
  | { readonly kind: "run"; readonly id: number; readonly task: Task }
  | { readonly kind: "touch" }
  | { readonly kind: "cancel"; readonly id: number };

export type FromWorker =
  | { readonly kind: "alive" }
  | { readonly kind: "done"; readonly id: number; readonly result: TaskResult<TaskName> | null }
  | { readonly kind: "failed" };
