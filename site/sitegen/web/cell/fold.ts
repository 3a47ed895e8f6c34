// The folded end of a cell. The code stays one text, so saved edits and the lines of an error need no mapping.
import { find, say } from "../page";

const FOLD = /^# fold(?::(.*))?$/m; // as in reading/folding.py

/** Where the folded part begins, if the code has one. */
export const foldStart = (code: string) => FOLD.exec(code)?.index;

/** The button under a cell's code. It fires "toggle". */
export class Fold extends EventTarget {
  isOpen = false;
  private button: HTMLElement;
  private firstLine = Infinity;

  constructor(private cell: HTMLElement) {
    super();
    this.button = find(cell, "[data-action=fold]");
    this.button.addEventListener("click", () => this.toggle(!this.isOpen));
  }

  toggle(open: boolean) {
    if (open === this.isOpen) return;
    this.isOpen = open;
    this.button.ariaExpanded = String(open);
    this.cell.toggleAttribute("data-unfolded", open);
    this.dispatchEvent(new Event("toggle"));
  }

  describe(code: string) {
    const mark = FOLD.exec(code);
    this.button.hidden = !mark;
    this.firstLine = mark ? code.slice(0, mark.index).split("\n").length : Infinity;
    if (!mark) return;
    const [title, first] = [mark[1]?.trim() || say("foldedCode"), this.firstLine];
    this.button.textContent = say("foldedLines", { title, first, last: code.split("\n").length });
  }

  /** Opens if one of an error's lines is folded. */
  reveal(traceback: string[]) {
    if (traceback.some((line) => Number.parseInt(line, 10) >= this.firstLine)) this.toggle(true);
  }
}
