// The page's handle on Python: one worker for the whole visit, and a queue of tasks.
import type { Output } from "../outputs";
import { page, staticUrl } from "../page";
import type { Failure, FromWorker, Result, Start, Task } from "./messages";

export type Status = "off" | "loading" | "ready" | "busy" | "downloadFailed" | "tooOld";
type Wish = Omit<Task, "lesson" | "files">;

export interface Listener {
  cell: HTMLElement;
  onStart?(): void;
  onOutput?(output: Output): void;
}
interface Job {
  task: Task;
  listener?: Listener;
  resolve(result: Result<never>): void;
}

declare global {
  interface Window {
    /** Started by templates/lesson.html. */
    earlyPython?: { worker: Worker; heard: Event[] };
  }
}

// Short steps, so that a Run never waits long behind one.
const PLOT_WARM_UP = [
  "import matplotlib",
  "import matplotlib.axes",
  "import matplotlib.pyplot",
  "import matplotlib.pyplot as plt; plt.plot([0, 1], label='a'); plt.legend()",
];

class Python extends EventTarget {
  status: Status = "off";
  fraction = 0;
  private worker?: Worker;
  private queue: Job[] = [];
  private current?: Job;
  private warmUps: Wish[] = [];
  private warmed = new Set<string>();
  private plotPackReady = false;

  private start() {
    const { runtime, worker, lesson } = page();
    const early = window.earlyPython;
    window.earlyPython = undefined;
    this.worker = early?.worker ?? new Worker(staticUrl(worker), { type: "module" });
    if (!early) this.worker.postMessage({ runtime, plots: Boolean(lesson?.plots) } satisfies Start);
    // Once its script runs, the worker reports its own failures.
    const hear = (event: Event) =>
      this.receive((event as MessageEvent).data ?? { type: "dead", failure: "downloadFailed" });
    this.worker.onmessage = this.worker.onerror = hear;
    this.fraction = 0;
    this.warmed.clear();
    this.plotPackReady = false;
    this.announce("loading");
    early?.heard.forEach(hear);
  }

  /** Start, if not started, and get ready for this page's cells while the student reads. */
  prepare() {
    const { runtime, lesson } = page();
    if (!this.worker) this.start();
    const warm = (source: string, packs?: string[]): Wish => ({ request: { op: "warm", source }, packs });
    this.warmUps = [
      warm("import numpy"),
      warm(`import numpy.random, ${runtime.library}`),
      ...(lesson?.plots ? PLOT_WARM_UP.map((source) => warm(source, [runtime.plot])) : []),
    ];
    this.next();
  }

  ask<Reply = NonNullable<Result["reply"]>>(wish: Wish, listener?: Listener) {
    return new Promise<Result<Reply>>((resolve) => {
      this.queue.push({ task: this.task(wish), listener, resolve });
      this.prepare();
    });
  }

  get runningCell() {
    return this.current?.listener?.cell;
  }

  /** Ending the worker needs no special headers, and stops what an interrupt cannot. */
  stop(listener: Listener) {
    if (this.current?.listener === listener) this.end("stopped");
    else this.drop((job) => job.listener === listener, "cancelled");
  }

  /** Resolves once Python has nothing left to fetch or to do. */
  async settled() {
    const waiting = () =>
      this.queue.length || this.warmUps.some(({ request }) => !this.warmed.has(request.source));
    while (this.worker && (this.status !== "ready" || this.current || waiting())) {
      await new Promise((changed) => this.addEventListener("change", changed, { once: true }));
    }
  }

  restart() {
    this.end("stopped");
  }

  /** The page is going, and takes its cells along. */
  leave() {
    this.drop(() => true, "cancelled");
    if (this.current?.listener) this.end("stopped");
  }

  private task(wish: Wish): Task {
    const { lesson, language } = page();
    return {
      ...wish,
      request: { ...wish.request, language },
      lesson: lesson?.slug ?? "elsewhere",
      files: lesson?.files ?? {},
    };
  }

  private drop(matches: (job: Job) => boolean, failure: Failure) {
    for (const job of this.queue.filter(matches)) job.resolve({ failure });
    this.queue = this.queue.filter((job) => !matches(job));
  }

  private end(failure: Failure) {
    this.worker?.terminate();
    this.current?.resolve({ failure });
    this.worker = this.current = undefined;
    if (failure === "downloadFailed" || failure === "tooOld") {
      this.drop(() => true, failure);
      this.announce(failure);
    } else this.prepare();
  }

  private receive(message: FromWorker) {
    switch (message.type) {
      case "progress":
        this.fraction = message.fraction;
        return this.announce("loading");
      case "plotPack":
        this.plotPackReady = true;
        return this.next();
      case "output":
        return this.current?.listener?.onOutput?.(message.output);
      case "dead":
        return this.end(message.failure);
      case "result":
        this.current?.resolve(message.result as Result<never>);
        this.current = undefined;
    }
    this.announce("ready");
    this.next();
  }

  private nextWarmUp(): Job | undefined {
    const wish = this.warmUps.find(({ request }) => !this.warmed.has(request.source));
    if (!wish) return;
    if (wish.packs && !this.plotPackReady) {
      // A download must not hold up a Run that does not need it.
      this.worker?.postMessage("plotPack");
      return;
    }
    this.warmed.add(wish.request.source);
    return { task: { ...this.task(wish), files: {} }, resolve() {} };
  }

  private next() {
    if (this.current || this.status !== "ready") return;
    this.current = this.queue.shift() ?? this.nextWarmUp();
    if (!this.current) return;
    this.worker?.postMessage(this.current.task);
    if (this.current.listener) this.announce("busy");
    this.current.listener?.onStart?.();
  }

  private announce(status: Status) {
    this.status = status;
    this.dispatchEvent(new Event("change"));
  }
}

export const python = new Python();
