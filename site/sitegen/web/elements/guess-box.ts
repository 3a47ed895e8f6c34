import { announce, find, say } from "../page";
import { askFor, explain, optionsOf, placeOf, readAnswer, writeAnswer } from "../quiz/form";
import { type Answer, judge, type QuizKey } from "../quiz/judge";
import { Waiting } from "../quiz/waiting";
import { changedSince, keyOf, store } from "../work/store";
import { PageElement } from "./page-element";

interface Settings {
  originals: Record<string, string>;
  key: QuizKey;
}

/** A prediction: made once, never scored, and followed by what waited for it. */
export class GuessBox extends PageElement {
  private settings: Settings = JSON.parse(this.dataset.settings ?? "");
  private key = keyOf(this);
  private status = find(this, "[data-status]");
  private waiting = new Waiting(this.id, {
    guessGo: () => {
      this.scrollIntoView({ block: "center" });
      find(this, "input").focus({ preventScroll: true });
    },
    guessShow: () => this.skip(),
  });

  start() {
    this.restore();
    this.listen(store, "elsewhere", () => this.restore());
    this.actions({ skip: () => this.skip() });
    this.addEventListener("submit", (event) => {
      event.preventDefault();
      this.commit();
    });
    this.followLinks();
  }

  /** A link into what waits shows it, and leaves the prediction open. */
  private followLinks() {
    const openAt = (hash: string) => {
      const target = document.getElementById(decodeURIComponent(hash.slice(1)));
      if (!this.waiting.holds(target)) return undefined;
      this.waiting.open();
      return target;
    };
    if (!this.dataset.state) openAt(location.hash)?.scrollIntoView();
    this.listen(window, "hashchange", () => openAt(location.hash)?.scrollIntoView());
    // swup follows a link within the page with no "hashchange", once the click has bubbled further.
    this.listen(document.body, "click", ({ target }) => {
      const link = (target as Element).closest("a");
      if (link?.pathname === location.pathname) openAt(link.hash);
    });
  }

  /** A prediction among options that have since changed would name the wrong one, so it is asked again. */
  private get saved() {
    const saved = store.get(this.key, "guess");
    return saved && !changedSince(saved, this.settings.originals) ? saved : undefined;
  }

  private commit() {
    const answer = readAnswer(this);
    if (judge(this.settings.key, answer).result !== "unanswered") return this.settle(answer, false);
    this.status.textContent = say(askFor(this.settings.key.kind));
    announce(this.status.textContent);
  }

  private skip() {
    this.settle({ picked: [], typed: "" }, true);
  }

  private settle(answer: Answer, skipped: boolean) {
    const hadFocus = this.contains(document.activeElement);
    // Another tab may have been first.
    if (!this.saved)
      store.set(this.key, { kind: "guess", originals: this.settings.originals, ...answer, skipped });
    this.restore();
    if (hadFocus) this.status.focus({ preventScroll: true });
    else announce(this.status.textContent);
  }

  private restore() {
    const { saved } = this;
    if (!saved) return;
    writeAnswer(this, saved);
    for (const input of this.querySelectorAll("input")) input.disabled = true;
    for (const button of this.querySelectorAll<HTMLElement>(".actions button")) button.hidden = true;
    this.dataset.state = saved.skipped ? "skipped" : "committed";
    this.status.textContent = say(saved.skipped ? "guessSkipped" : "guessMade");
    this.waiting.open();
    if (saved.skipped) return;
    const { chosen, readAs } = judge(this.settings.key, saved);
    explain(this, chosen);
    const labels = optionsOf(this)
      .filter((option) => saved.picked.includes(placeOf(option)))
      .flatMap((option) => ["; ", find(option, "label > span").cloneNode(true)]);
    const typed = readAs ? `${saved.typed} ${say("quizReadAs", { number: readAs })}` : saved.typed;
    this.waiting.quote(labels.length ? labels.slice(1) : [typed], this);
  }
}
