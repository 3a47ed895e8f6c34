import { type Key, matches, readNumber } from "../numbers";
import { announce, find, Part, say } from "../page";
import { changedSince, keyOf, store } from "../work/store";

interface Settings {
  originals: Record<string, string>;
  /** For a number question, what each option stands for. Null stands for any other answer. */
  numbers: (Key | null)[];
}

const isRight = (option: HTMLElement) => "right" in option.dataset;

export class SelfQuiz extends Part {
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
      const solved = this.judge();
      announce(
        [...this.querySelectorAll("[data-verdict], [data-shown] .feedback")]
          .map((part) => part.textContent)
          .join(" "),
      );
      if (solved === undefined) return;
      store.set(this.key, {
        kind: "quiz",
        originals: this.settings.originals,
        picked: this.ticked().map((option) => Number(option.dataset.option)),
        typed: this.field?.value ?? "",
        solved: solved || Boolean(store.get(this.key, "quiz")?.solved),
      });
    });
  }

  /** An answer to options that have since changed would tick the wrong ones, so it is not shown. */
  private restore() {
    const saved = store.get(this.key, "quiz");
    if (!saved || changedSince(saved, this.settings.originals)) return;
    if (this.field) this.field.value = saved.typed;
    for (const box of this.querySelectorAll<HTMLInputElement>("[name=picked]"))
      box.checked = saved.picked.includes(Number(box.value));
    this.judge();
  }

  private ticked = () => this.options.filter((option) => option.querySelector(":checked"));

  /** Whether the answer is right, or undefined if there is none. */
  private judge() {
    if (this.field) {
      const typed = readNumber(this.field.value, find(this, ".asked").textContent ?? "");
      if (!typed) return this.show([], "quizNumber");
      const keyFor = (option: HTMLElement) => this.settings.numbers[Number(option.dataset.option)];
      const near = this.options.filter((option) => {
        const key = keyFor(option);
        return key && matches(typed, key);
      });
      const option = near.find(isRight) ?? near[0] ?? this.options.find((other) => !keyFor(other));
      const right = Boolean(option && isRight(option));
      this.show(option ? [option] : [], right ? "quizRight" : "quizWrong");
      const number = `${Number(typed.value.toPrecision(10))}${typed.percent ? "%" : ""}`;
      if (!typed.plain) find(this, "[data-verdict]").append(` ${say("quizReadAs", { number })}`);
      return right;
    }
    const ticked = this.ticked();
    if (!ticked.length) return this.show([], "quizChoose");
    const right = this.options.every((option) => isRight(option) === ticked.includes(option));
    // Once it is solved, why the others are wrong is worth reading too.
    this.show(
      right ? this.options : ticked,
      right ? "quizRight" : ticked.every(isRight) ? "quizMore" : "quizWrong",
    );
    return right;
  }

  private show(explained: HTMLElement[], verdict: string): undefined {
    for (const option of this.options) option.toggleAttribute("data-shown", explained.includes(option));
    find(this, "[data-verdict]").textContent = verdict && say(verdict);
    this.dataset.result = verdict === "quizRight" ? "right" : verdict === "quizWrong" ? "wrong" : "";
  }
}
