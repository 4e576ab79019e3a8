import type { FromWorker, ToWorker, Weights } from "./protocol.ts";
import type { Task, TaskName, TaskResult } from "./tasks.ts";

/** A worker reports after every slice, so this much silence means that it is dead. */
const SILENCE_MS = 4000;

interface Waiting {
  resolve(result: TaskResult<TaskName> | null): void;
  reject(error: Error): void;
}

/** One worker and the tasks it owes. If it crashes or falls silent, they all reject. */
export class WorkerLink {
  broken = false;
  private readonly supplied = new Set<unknown>();
  private readonly waiting = new Map<number, Waiting>();
  private lastId = 0;
  private watchdog: ReturnType<typeof setTimeout> | undefined;

  constructor(private readonly worker: Worker) {
    worker.onmessage = ({ data }: MessageEvent<FromWorker>) => this.receive(data);
    worker.onmessageerror = () => this.close();
    worker.onerror = (event) => {
      event.preventDefault();
      this.close();
    };
  }

  /** Sends the worker whichever of these it does not have yet. */
  supply(module: WebAssembly.Module, weights: Weights): void {
    if (!this.supplied.has(module)) this.send({ kind: "start", module });
    if (!this.supplied.has(weights[0])) this.send({ kind: "weights", weights });
    this.supplied.add(module).add(weights[0]);
  }

  /** Resolves to null if `signal` cancels the task. */
  run<Name extends TaskName>(task: Task<Name>, signal: AbortSignal): Promise<TaskResult<Name> | null> {
    if (this.broken) return Promise.reject(new Error("The worker stopped."));
    const id = ++this.lastId;
    const cancel = (): void => this.send({ kind: "cancel", id });
    signal.addEventListener("abort", cancel);
    const answer = new Promise<TaskResult<TaskName> | null>((resolve, reject) => {
      this.waiting.set(id, { resolve, reject });
      this.watch();
      this.send({ kind: "run", id, task });
    });
    return answer.finally(() =>
      signal.removeEventListener("abort", cancel),
    ) as Promise<TaskResult<Name> | null>;
  }

  giveWayToTouch(): void {
    if (this.waiting.size > 0) this.send({ kind: "touch" });
  }

  close(): void {
    this.broken = true;
    this.worker.terminate();
    for (const { reject } of this.waiting.values()) reject(new Error("The worker stopped."));
    this.waiting.clear();
    this.watch();
  }

  private send(message: ToWorker): void {
    try {
      this.worker.postMessage(message);
    } catch {
      this.close();
    }
  }

  private receive(message: FromWorker): void {
    if (message.kind === "failed") this.close();
    if (message.kind === "done") {
      this.waiting.get(message.id)?.resolve(message.result);
      this.waiting.delete(message.id);
    }
    this.watch();
  }

  private watch(): void {
    clearTimeout(this.watchdog);
    if (this.waiting.size > 0) this.watchdog = setTimeout(() => this.close(), SILENCE_MS);
  }
}
