// Under an output: which parts of `mine` were the student's, and which one failed.
import { create, find, say } from "../page";
import type { PartsUsed } from "../python/protocol";
import { type Chosen, linkTo, passedCode } from "./parts";

export class WhoseLine {
  private element: HTMLElement;
  private built: string;
  private used: Chosen["parts"] = [];
  private outdated = create("p", { className: "outdated" }, say("partsChanged"));

  constructor(within: HTMLElement) {
    this.element = find(within, "[data-whose]");
    this.built = this.element.innerHTML;
  }

  show(chosen?: Chosen, reply?: PartsUsed | null) {
    this.used = chosen?.parts.filter(({ name }) => reply?.used.includes(name)) ?? [];
    const lines = (["Own", "Course"] as const).flatMap((kind) => {
      const links = this.used.filter(({ whose }) => whose === kind).map((part) => linkTo(part, part.name));
      if (!links.length) return [];
      const line = create(
        "p",
        {},
        say(`parts${kind}`),
        ...links.flatMap((link, i) => [i ? ", " : " ", link]),
      );
      line.dataset.parts = kind.toLowerCase();
      return [line];
    });
    const failed = this.used.find(({ name }) => name === reply?.failed);
    if (failed) {
      const { name, whose } = failed;
      const words =
        whose === "ThisExercise"
          ? [say("partIsThisExercise", { name })]
          : [say(`partFailed${whose}`, { name }), " ", linkTo(failed)];
      lines.unshift(create("p", { className: "failed" }, ...words));
    }
    this.element.replaceChildren(...lines);
    this.element.hidden = !lines.length;
  }

  /** Call when saved work has changed. */
  refresh() {
    const changed = this.used.some(
      ({ key, passed, whose }) => whose !== "ThisExercise" && passedCode(key) !== passed,
    );
    if (changed) this.element.append(this.outdated);
    else this.outdated.remove();
  }

  reset() {
    this.used = [];
    this.element.innerHTML = this.built;
    this.element.hidden = !this.built;
  }
}
