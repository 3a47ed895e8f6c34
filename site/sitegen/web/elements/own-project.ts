import { OutputArea } from "../cell/output-area";
import { notice } from "../cell/outputs";
import { type Chosen, chooseParts, linkTo, passedCode } from "../mine/parts";
import { WhoseLine } from "../mine/whose-line";
import { announce, create, find, say } from "../page";
import { type CellListener, pageWorkspace, python } from "../page/python";
import { store } from "../work/store";
import { PageElement } from "./page-element";

/** In "My work": the parts of `mine`, a trial of the whole, and its download. */
export class OwnProject extends PageElement {
  private output = new OutputArea(find(this, "[data-output]"));
  private whose = new WhoseLine(this);
  private said = find(this, "[data-said]");
  private job?: CellListener;

  start() {
    this.refresh();
    for (const event of ["change", "elsewhere"]) this.listen(store, event, () => this.refresh());
    this.actions({
      run: () => this.work((chosen, job) => this.run(chosen, job)),
      stop: () => this.job && python.stop(this.job),
      "download-mine": () => this.work((chosen, job) => this.download(chosen, job)),
    });
  }

  private refresh() {
    for (const row of this.querySelectorAll<HTMLElement>("[data-part]")) {
      const done = Boolean(passedCode(row.dataset.key ?? ""));
      row.toggleAttribute("data-done", done);
      find(row, "td:last-child").textContent = say(`partState${done ? "Own" : row.dataset.otherwise}`);
    }
    this.whose.refresh();
  }

  private tell(...lines: (Node | string)[][]) {
    this.said.replaceChildren(...lines.map((words) => create("p", { className: "notice" }, ...words)));
  }

  /** `task` gives whether it succeeded. */
  private async work(task: (chosen: Chosen, job: CellListener) => Promise<boolean>) {
    if (this.job) return;
    const job: CellListener = { cell: this, onOutput: (output) => this.output.add(output) };
    const stop = this.querySelector<HTMLElement>("[data-action=stop]");
    this.job = job;
    this.dataset.state = "running";
    stop?.toggleAttribute("disabled", false);
    this.tell([say("mineWorking")]);
    const chosen = await chooseParts().catch(() => this.tell([say("downloadFailed")]));
    this.dataset.state = chosen && this.isConnected && (await task(chosen, job)) ? "done" : "error";
    this.job = undefined;
    if (stop && document.activeElement === stop) find(this, "[data-action=run]").focus();
    stop?.toggleAttribute("disabled", true);
  }

  private async run(chosen: Chosen, job: CellListener) {
    const { source = "", setup } = chosen.catalogue.trial ?? {};
    this.output.clear();
    this.whose.show();
    python.workspace = { ...pageWorkspace(), setup };
    const request = { op: "run", id: "trial", source, mine: chosen.mine } as const;
    const { reply, failure } = await python.ask({ request }, job);
    if (!this.isConnected) return false;
    if (failure) this.output.add(notice(failure));
    this.output.finish();
    this.whose.show(chosen, reply?.parts);
    this.tell();
    announce(this.output.element.textContent.slice(0, 600));
    return !failure && !reply?.failed;
  }

  private async download({ mine, parts }: Chosen, job: CellListener) {
    const { reply, failure } = await python.ask({ request: { op: "assemble", mine } }, job);
    if (!this.isConnected) return false;
    const stops = parts.flatMap((part) => {
      const needs = reply?.needs[part.name]?.join(", ");
      const words = part.whose === "Own" ? "partNeedsMore" : "partNeedsPassing";
      return needs === undefined ? [] : [[say(words, { name: part.name, needs }), " ", linkTo(part)]];
    });
    if (!reply || stops.length) {
      this.tell(...(failure ? [[say(failure)]] : stops));
      return false;
    }
    const { file = "" } = this.dataset;
    const href = URL.createObjectURL(new Blob([reply.source.trimStart()], { type: "text/x-python" }));
    create("a", { href, download: file }).click();
    setTimeout(() => URL.revokeObjectURL(href), 60_000);
    this.tell([say("mineDownloaded", { file })]);
    return true;
  }
}
