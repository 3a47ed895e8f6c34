// The line under a busy cell: what it waits for, or that it has run for long.
import { announce, find, say } from "../page";
import { python } from "../page/python";

const LONG_SECONDS = 8;

/** A cell's number on the page, and the heading above it. */
function whereIs(cell: HTMLElement) {
  const all = [...document.querySelectorAll("main :is(h1, h2[id], h3[id], code-cell)")];
  const upTo = all.slice(0, all.indexOf(cell) + 1);
  return {
    number: upTo.filter((element) => element.matches("code-cell")).length,
    section: upTo.findLast((element) => !element.matches("code-cell"))?.textContent.trim() ?? "",
  };
}

export class WaitingLine {
  private line: HTMLElement;
  private timer?: number;
  private isLong = false;

  constructor(private cell: HTMLElement) {
    this.line = find(cell, "[data-waiting]");
    find(this.line, "button").addEventListener("click", () => {
      const blocker = python.running?.cell;
      if (!blocker) return;
      blocker.scrollIntoView();
      find(blocker, "[data-action=stop]").focus({ preventScroll: true });
    });
  }

  /** The cell has entered another state. */
  restart() {
    clearTimeout(this.timer);
    this.isLong = false;
    if (this.cell.dataset.state === "running") {
      this.timer = window.setTimeout(() => {
        this.isLong = true;
        this.show();
        if (this.cell.isConnected) announce(this.line.firstElementChild?.textContent ?? "");
      }, LONG_SECONDS * 1000);
    }
    this.show();
  }

  show() {
    const { state = "" } = this.cell.dataset;
    const blocker =
      state === "queued" && python.running?.cell !== this.cell ? python.running?.cell : undefined;
    this.line.hidden = state !== "queued" && state !== "running";
    this.line.toggleAttribute("data-long", this.isLong);
    find(this.line, "button").hidden = !blocker;
    find(this.line, "span").textContent = this.line.hidden ? "" : this.words(state, blocker);
  }

  private words(state: string, blocker?: HTMLElement) {
    if (python.status === "loading")
      return say("pythonLoading", { percent: Math.round(python.fraction * 100) });
    if (blocker) return say("blocked", whereIs(blocker));
    return this.isLong ? say("runningLong", { seconds: LONG_SECONDS }) : say(state);
  }
}
