import { announce, find, say } from "../page";
import { type Answer, judge, type QuizKey } from "../quiz/judge";
import type { NumberKey } from "../quiz/numbers";
import { recordAnswer } from "../work/attempts";
import { changedSince, keyOf, store } from "../work/store";
import { PageElement } from "./page-element";

interface Settings {
  originals: Record<string, string>;
  /** For a number question, what each option stands for. Null stands for any other answer. */
  numbers: (NumberKey | null)[];
}

const VERDICTS = { right: "quizRight", wrong: "quizWrong", incomplete: "quizMore" };
const placeOf = (option: HTMLElement) => Number(option.dataset.option);

export class SelfQuiz extends PageElement {
  private settings: Settings = JSON.parse(this.dataset.settings ?? "");
  private key = keyOf(this);
  private options = [...this.querySelectorAll<HTMLElement>("[data-option]")];
  private field = this.querySelector<HTMLInputElement>("[name=typed]");

  start() {
    const order = new Map(
      this.options.map((option, place) => [option, "last" in option.dataset ? 1 + place : Math.random()]),
    );
    find(this, ".options").append(
      ...this.options.toSorted((a, b) => Number(order.get(a)) - Number(order.get(b))),
    );
    this.restore();
    this.listen(store, "elsewhere", () => this.contains(document.activeElement) || this.restore());
    this.addEventListener("input", () => this.show([], ""));
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      const result = this.check();
      announce(
        [...this.querySelectorAll("[data-verdict], [data-shown] .feedback")]
          .map((part) => part.textContent)
          .join(" "),
      );
      if (result === "unanswered") return;
      const right = result === "right";
      recordAnswer(this.key, { ...this.answer, right, originals: this.settings.originals });
    });
  }

  /** An answer to options that have since changed would tick the wrong ones, so it is not shown. */
  private restore() {
    const saved = store.get(this.key, "quiz");
    if (!saved || changedSince(saved, this.settings.originals)) return;
    if (this.field) this.field.value = saved.typed;
    for (const box of this.querySelectorAll<HTMLInputElement>("[name=picked]"))
      box.checked = saved.picked.includes(Number(box.value));
    this.check();
  }

  private get answer(): Answer {
    const picked = this.options.filter((option) => option.querySelector(":checked")).map(placeOf);
    return { picked, typed: this.field?.value ?? "" };
  }

  private get answerKey(): QuizKey {
    return {
      kind: this.dataset.kind as QuizKey["kind"],
      question: find(this, ".asked").textContent,
      options: this.options
        .toSorted((a, b) => placeOf(a) - placeOf(b))
        .map((option, place) => ({ right: "right" in option.dataset, number: this.settings.numbers[place] })),
    };
  }

  private check() {
    const { result, chosen, readAs } = judge(this.answerKey, this.answer);
    // Once a choice is right, why the others are wrong is worth reading too.
    const explainsAll = result === "right" && !this.field;
    this.show(
      this.options.filter((option) => explainsAll || chosen.includes(placeOf(option))),
      result === "unanswered" ? (this.field ? "quizNumber" : "quizChoose") : VERDICTS[result],
    );
    if (readAs) find(this, "[data-verdict]").append(` ${say("quizReadAs", { number: readAs })}`);
    return result;
  }

  private show(explained: HTMLElement[], verdict: string) {
    for (const option of this.options) option.toggleAttribute("data-shown", explained.includes(option));
    find(this, "[data-verdict]").textContent = verdict && say(verdict);
    this.dataset.result = verdict === "quizRight" ? "right" : verdict === "quizWrong" ? "wrong" : "";
  }
}
