import { giveWeights, startEngine } from "../parts/engine.ts";
import type { FromWorker, ToWorker } from "./protocol.ts";
import { giveWayToTouch, runTask, type Task } from "./tasks.ts";

const SLICE_MS = 50;

const wanted = new Set<number>();
let started: Promise<void> | undefined;

function tell(message: FromWorker): void {
  self.postMessage(message);
}

async function run(id: number, task: Task): Promise<void> {
  wanted.add(id);
  try {
    await started;
    const result = await runTask(task, SLICE_MS, () => {
      tell({ kind: "alive" });
      return wanted.has(id);
    });
    tell({ kind: "done", id, result });
  } catch {
    tell({ kind: "failed" });
  } finally {
    wanted.delete(id);
  }
}

self.onmessage = ({ data }: MessageEvent<ToWorker>): void => {
  if (data.kind === "start") started = startEngine(data.module);
  else if (data.kind === "weights") started = started?.then(() => giveWeights(...data.weights));
  else if (data.kind === "run") void run(data.id, data.task);
  else if (data.kind === "touch") giveWayToTouch();
  else wanted.delete(data.id);
};
self.onmessageerror = (): void => tell({ kind: "failed" });
