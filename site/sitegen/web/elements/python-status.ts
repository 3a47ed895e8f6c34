import { retryButton } from "../cell/output-area";
import { announce, create, say } from "../page";
import { python } from "../page/python";
import { PageElement } from "./page-element";

const WORDS = {
  off: "pythonOff",
  loading: "pythonLoading",
  ready: "pythonReady",
  busy: "pythonBusy",
  downloadFailed: "pythonFailed",
  tooOld: "pythonFailed",
};

export class PythonStatus extends PageElement {
  start() {
    const words = create("span");
    const retry = retryButton(() => python.prepare());
    const restart = create(
      "button",
      { type: "button", className: "icon", title: say("restart"), ariaLabel: say("restart") },
      "↻",
    );
    restart.addEventListener("click", ({ detail }) => {
      if (detail > 1) return; // a double click on Retry, whose place this button takes
      python.restart();
      announce(say("restarted"));
    });
    this.replaceChildren(words, retry, restart);
    const show = () => {
      const { status, fraction } = python;
      this.dataset.status = status;
      this.style.setProperty("--loaded", String(fraction));
      words.textContent = say(WORDS[status], { percent: Math.round(fraction * 100) });
      retry.hidden = status !== "downloadFailed";
      restart.hidden = !retry.hidden || status === "off";
    };
    this.listen(python, "change", show);
    show();
  }
}
