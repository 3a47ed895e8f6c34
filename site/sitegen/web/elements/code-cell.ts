import { chosenFiles } from "../cell/chosen-files";
import { Draft } from "../cell/draft";
import { ExerciseParts } from "../cell/exercise-parts";
import { noteRun, usesExample } from "../cell/inputs";
import { OutputArea, retryButton } from "../cell/output-area";
import { notice, type Output } from "../cell/outputs";
import { WaitingLine } from "../cell/waiting-line";
import { type Chosen, chooseParts, mayUseMine } from "../mine/parts";
import { WhoseLine } from "../mine/whose-line";
import { announce, create, fetchStatic, find, page, say } from "../page";
import { type CellListener, python } from "../page/python";
import type { Result } from "../python/messages";
import type { RequestFor } from "../python/protocol";
import { isWaiting } from "../quiz/waiting";
import { keyOf, store } from "../work/store";
import { PageElement } from "./page-element";

interface Settings {
  originals: Record<string, string>;
  alts?: string[];
  packs?: string[];
  downloads?: string[];
  /** An exercise's inputs and expected results, in static/. */
  rubric?: string;
}
type State = "idle" | "queued" | "running" | "done" | "error" | "stopped";

/** A cell or an exercise: runs its draft, and shows what came of it. */
export class CodeCell extends PageElement {
  private settings: Settings = JSON.parse(this.dataset.settings ?? "");
  private output = new OutputArea(find(this, "[data-output]"));
  private waiting = new WaitingLine(this);
  private whose = new WhoseLine(this);
  private built = this.output.element.innerHTML;
  private draft = new Draft(this, this.settings.originals, {
    changed: () => this.markStale(),
    run: () => this.run(Boolean(this.settings.rubric)),
    // A browser never asks again for a module that failed, so only a reload can retry.
    failed: () => this.show({ failure: "downloadFailed" }, () => location.reload()),
  });
  private exercise = new ExerciseParts(this, this.draft, this.settings.originals, {
    changed: () => this.markStale(),
    run: () => this.run(true),
  });
  /** The code that made the output on show. */
  private ran = this.draft.original;
  private showsBuilt = true;
  /** The run that is waiting or under way. Whatever comes of any other is ignored. */
  private job?: CellListener;
  /** Why the output was taken away, as the name of a string. */
  private withdrawn?: "filesChanged" | "earlierRan";

  start() {
    this.draft.refresh();
    this.exercise.refresh();
    this.listen(store, "elsewhere", () => this.exercise.refresh());
    this.listen(store, "elsewhere", () => this.draft.refresh());
    for (const event of ["change", "elsewhere"]) this.listen(store, event, () => this.whose.refresh());
    this.listen(python, "change", () => this.waiting.show());
    this.listen(chosenFiles, "change", () => this.withdraw("filesChanged"));
    this.listen(this, "outdated", () => {
      if (!this.showsBuilt || !usesExample(this)) this.withdraw("earlierRan");
    });
    if (!usesExample(this)) this.withdraw(chosenFiles.all.length ? "filesChanged" : "earlierRan");
    this.actions({
      run: () => this.run(false),
      check: () => this.run(true),
      stop: () => this.job && python.stop(this.job),
      edit: () => this.draft.edit(this.exercise.blank),
      keep: () => this.draft.keep(),
      undo: () => this.draft.undo(),
      "restore-passed": () => this.draft.restorePassed(),
      reset: () => this.reset(),
    });
  }

  disconnectedCallback() {
    super.disconnectedCallback();
    this.draft.close();
    this.output.release();
  }

  private get busy() {
    return this.dataset.state === "queued" || this.dataset.state === "running";
  }

  private enter(state: State) {
    this.dataset.state = state;
    const stop = find<HTMLButtonElement>(this, "[data-action=stop]");
    if (!this.busy && document.activeElement === stop) find(this, "[data-action=run]").focus();
    stop.disabled = !this.busy;
    this.waiting.restart();
    this.markStale();
  }

  private markStale() {
    find(this, "[data-stale]").hidden =
      this.busy || this.ran === this.exercise.code || !this.output.element.firstChild;
    const line = find(this, "[data-withdrawn]");
    line.hidden = this.busy || !this.withdrawn;
    line.textContent = this.withdrawn
      ? say(chosenFiles.missing.length ? "filesMissing" : this.withdrawn)
      : "";
  }

  private withdraw(reason: typeof this.withdrawn) {
    if (!this.output.element.firstChild && !this.busy && !this.withdrawn) return;
    this.withdrawn = reason;
    this.showsBuilt = false;
    this.output.replace("");
    // A run that waits behind the earlier cell will use what that cell makes.
    if (reason === "earlierRan" && this.dataset.state === "queued") return;
    if (this.job) python.stop(this.job);
    this.job = undefined;
    this.enter("idle");
  }

  private reset() {
    this.draft.reset();
    if (this.busy || !usesExample(this)) return;
    this.output.replace(this.built);
    this.whose.reset();
    this.showsBuilt = true;
    this.withdrawn = undefined;
    this.ran = this.draft.original;
    this.enter("idle");
  }

  private begin() {
    const edited = this.ran !== this.draft.original;
    this.output.clear(!edited && usesExample(this) ? this.settings.alts : []);
    this.whose.show();
    this.showsBuilt = false;
    this.enter("running");
    noteRun(this, edited);
  }

  /** Running now would use the example in place of a file that the student chose. */
  private askForFiles(retry: () => void) {
    const { output } = this;
    output.clear();
    for (const { name } of chosenFiles.missing) output.add(notice("chooseAgain", { name }));
    output.finish();
    const said = output.element.textContent;
    const useExample = () => {
      for (const { folder } of chosenFiles.missing) chosenFiles.remove(folder);
      find(this, "[data-action=run]").focus();
      retry();
    };
    output.element.append(
      create("p", {}, create("button", { type: "button", onclick: useExample }, say("useExample"))),
    );
    this.withdrawn = undefined;
    this.enter("error");
    announce(said);
  }

  private showUnfinished(said: Output) {
    this.output.clear();
    this.output.add(said);
    this.output.finish();
    this.enter("error");
    announce(this.output.element.textContent);
  }

  private async run(checking: boolean) {
    if (this.busy) return;
    const [source, before] = [this.exercise.code, this.ran];
    const retry = () => this.run(checking);
    this.ran = source;
    const unfinished = this.exercise.leadToGap();
    if (unfinished) return this.showUnfinished(unfinished);
    if (chosenFiles.missing.length) return this.askForFiles(retry);
    const job: CellListener = {
      cell: this,
      onStart: () => this.begin(),
      onOutput: (output) => {
        if (output.output_type === "error") this.draft.fold.reveal(output.traceback);
        this.output.add(output);
      },
    };
    this.job = job;
    this.enter("queued");
    const request: RequestFor<"run"> = { op: "run", id: this.id, source };
    let chosen: Chosen | undefined;
    try {
      if (mayUseMine(source)) chosen = await chooseParts(checking ? keyOf(this) : undefined);
      request.mine = chosen?.mine;
      if (checking) request.rubric = await (await fetchStatic(this.settings.rubric ?? "")).text();
    } catch {
      return this.show({ failure: "downloadFailed" }, retry);
    }
    if (!this.isConnected || job !== this.job) return;
    const { packs = [], downloads } = this.settings;
    const plots = /^\s*(import|from) matplotlib/m.test(`${python.workspace.setup}\n${source}`)
      ? [page().runtime.plot]
      : [];
    const { uploads } = chosenFiles;
    const result = await python.ask({ request, packs: [...packs, ...plots], downloads, uploads }, job);
    if (!this.isConnected || job !== this.job) return;
    this.job = undefined;
    if (result.reply) this.whose.show(chosen, result.reply.parts);
    if (result.lost) {
      chosenFiles.lose(result.lost);
      this.askForFiles(retry);
    } else if (result.failure === "cancelled") {
      this.ran = before;
      this.enter("stopped");
      announce(say("cancelled"));
    } else this.show(result, retry, checking);
  }

  private show(
    { reply, failure, files = {} }: Result<RequestFor<"run">>,
    retry: () => void,
    checking = false,
  ) {
    const { output } = this;
    this.withdrawn = undefined;
    if (this.dataset.state !== "running" || failure === "downloadFailed") output.clear();
    if (failure) output.add(notice(failure));
    output.finish();
    if (failure === "downloadFailed") output.element.append(create("p", {}, retryButton(retry)));
    for (const [name, file] of Object.entries(files)) output.offer(name, file);
    if (reply?.verdict) output.judge(reply.verdict);
    const passed = reply?.verdict?.code === "checkPassed";
    if (checking && reply) this.exercise.record(passed, reply.verdict?.mistakeName, this.ran);
    if (passed) this.draft.markPassed();
    else if (reply?.verdict || reply?.failed) this.draft.markFailed(this.ran);
    if (!output.element.firstChild)
      output.element.append(create("p", { className: "state" }, say("noOutput")));
    this.enter(failure === "stopped" ? "stopped" : failure || reply?.failed ? "error" : "done");
    if (isWaiting(output.element)) return; // reading it out would give the answer away
    const figures = [...output.element.querySelectorAll("img")].map((image) => image.alt);
    const said = output.element.querySelector(".verdict, .error") ?? output.element;
    announce([failure ? "" : say("done"), said.textContent.slice(0, 600), ...figures].join(" "));
  }
}
