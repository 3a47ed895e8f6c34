// What waits behind a prediction, and the lines that stand in its place. writing/waiting.py marks it.
import { announce, create, say } from "../page";

/** Whether a student cannot see `element` yet. */
export const isWaiting = (element: Element) => Boolean(element.closest("[data-reveal]:not([data-open])"));

const AFTER_A_RUN: Record<string, string> = { done: "guessRan", error: "guessFailed" };

export class Waiting {
  private parts: HTMLElement[];
  private output?: HTMLElement;
  private notices: HTMLElement[] = [];
  private said = create("p", { className: "said" });
  private runs?: MutationObserver;

  constructor(
    guess: string,
    private buttons: Record<"guessGo" | "guessShow", () => void>,
  ) {
    this.parts = [...document.querySelectorAll<HTMLElement>(`[data-reveal="${CSS.escape(guess)}"]`)];
    this.output = this.parts.find((part) => part.matches("[data-output]"));
    for (const part of this.parts) {
      const followsOutput = this.output && part.previousElementSibling?.contains(this.output);
      if (!followsOutput) this.addNotice(part);
    }
  }

  private addNotice(part: HTMLElement) {
    const words = create("span", {}, say(part === this.output ? "guessOutputWaits" : "guessWaits"));
    const button = (name: keyof typeof this.buttons) =>
      create("button", { type: "button", onclick: this.buttons[name] }, say(name));
    const notice = create(
      "p",
      { className: "waits no-print" },
      words,
      button("guessGo"),
      button("guessShow"),
    );
    part.before(notice);
    this.notices.push(notice);
    const cell = part.closest<HTMLElement>("[data-cell]");
    if (!cell) return;
    this.runs = new MutationObserver(() => {
      const ended = AFTER_A_RUN[cell.dataset.state ?? ""];
      words.textContent = say(ended ?? "guessOutputWaits");
      if (ended) announce(words.textContent);
    });
    this.runs.observe(cell, { attributeFilter: ["data-state"] });
  }

  holds(element: Element | null) {
    return this.parts.some((part) => part.contains(element));
  }

  /** If a notice had the focus, it passes to what the notice stood for. */
  open() {
    this.runs?.disconnect();
    for (const part of this.parts) part.toggleAttribute("data-open", true);
    for (const notice of this.notices.splice(0)) {
      const part = notice.nextElementSibling as HTMLElement;
      if (notice.contains(document.activeElement)) {
        part.tabIndex = -1;
        part.focus({ preventScroll: true });
      }
      notice.remove();
    }
  }

  /** Puts the student's prediction above the answer, or at the end of `box` if nothing waited. */
  quote(prediction: (Node | string)[], box: Element) {
    this.said.replaceChildren(create("b", {}, say("guessSaid")), " ", ...prediction);
    const answer = this.output ?? this.parts[0];
    if (answer) answer.before(this.said);
    else box.append(this.said);
  }
}
