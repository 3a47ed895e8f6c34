import { announce, find, say } from "../page";
import { askFor, explain, optionsOf, readAnswer, writeAnswer } from "../quiz/form";
import { judge, type QuizKey } from "../quiz/judge";
import { recordAnswer } from "../work/attempts";
import { changedSince, keyOf, store } from "../work/store";
import { PageElement } from "./page-element";

interface Settings {
  originals: Record<string, string>;
  /** One for each variant. The page comes with the first. */
  keys: QuizKey[];
  /** Each variant's HTML, by the class of the element that holds it. Empty if there are no variants. */
  texts: Record<"asked" | "options" | "afterword", string>[];
}

const VERDICTS = { right: "quizRight", wrong: "quizWrong", incomplete: "quizMore" };

/** With `data-review="slug/block-id"` it is asked afresh, outside its lesson. Each answer fires "answered". */
export class SelfQuiz extends PageElement {
  private settings: Settings = JSON.parse(this.dataset.settings ?? "");
  /** In `settings.keys`, of the variant on show. */
  private place = 0;

  start() {
    this.shuffle();
    if (this.dataset.review) this.ask(this.placeOf(this.saved?.variant) + 1);
    else {
      this.restore();
      this.listen(store, "elsewhere", () => this.contains(document.activeElement) || this.restore());
    }
    this.actions({ another: () => this.another() });
    this.addEventListener("input", () => this.show([], ""));
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.submit();
    });
  }

  private get workKey() {
    return this.dataset.review ?? keyOf(this);
  }

  private get saved() {
    return store.get(this.workKey, "quiz");
  }

  private get answerKey() {
    return this.settings.keys[this.place] as QuizKey;
  }

  private placeOf(variant?: number) {
    return this.settings.keys.findIndex((key) => key.variant === variant);
  }

  private shuffle() {
    const options = optionsOf(this);
    const order = new Map(
      options.map((option, place) => [option, "last" in option.dataset ? 1 + place : Math.random()]),
    );
    find(this, ".options").append(...options.toSorted((a, b) => Number(order.get(a)) - Number(order.get(b))));
  }

  /** Shows a variant, unanswered. After the last comes the first. */
  private ask(place: number) {
    const before = this.place;
    this.place = place % this.settings.keys.length;
    if (this.place !== before) {
      for (const [name, html] of Object.entries(this.settings.texts[this.place] ?? {})) {
        const part = this.querySelector(`form > .${name}`);
        if (part) part.innerHTML = html;
      }
      this.shuffle();
    }
    writeAnswer(this, { picked: [], typed: "" });
    this.show([], "");
  }

  private another() {
    this.ask(this.place + 1);
    find(this, "input").focus();
    const alts = [...this.querySelectorAll<HTMLImageElement>(".asked img")].map((image) => image.alt);
    announce([find(this, ".asked").textContent, ...alts].join(" "));
  }

  /** An answer to options that have since changed would tick the wrong ones, so it is not shown. */
  private restore() {
    const { saved } = this;
    const place = this.placeOf(saved?.variant);
    if (!saved || place < 0 || changedSince(saved, this.settings.originals)) return;
    this.ask(place);
    writeAnswer(this, saved);
    this.check();
  }

  private submit() {
    const result = this.check();
    const said = this.querySelectorAll("[data-verdict], [data-shown] .feedback");
    announce([...said].map((part) => part.textContent).join(" "));
    if (result === "unanswered") return;
    const [{ originals }, { variant }, right] = [this.settings, this.answerKey, result === "right"];
    const reviewing = Boolean(this.dataset.review);
    recordAnswer(this.workKey, { ...readAnswer(this), variant, right, originals }, { reviewing });
    this.dispatchEvent(new CustomEvent("answered", { bubbles: true, detail: { right } }));
  }

  private check() {
    const { kind, options } = this.answerKey;
    const { result, chosen, readAs } = judge(this.answerKey, readAnswer(this));
    // Once a choice is right, why the others are wrong is worth reading too.
    const explained = result === "right" && kind !== "number" ? [...options.keys()] : chosen;
    this.show(explained, result === "unanswered" ? askFor(kind) : VERDICTS[result]);
    if (readAs) find(this, "[data-verdict]").append(` ${say("quizReadAs", { number: readAs })}`);
    return result;
  }

  private show(explained: number[], verdict: string) {
    explain(this, explained);
    find(this, "[data-verdict]").textContent = verdict && say(verdict);
    this.dataset.result = verdict === "quizRight" ? "right" : verdict === "quizWrong" ? "wrong" : "";
  }
}
