// The controls that templates/blocks/widget.html writes: sliders, menus, toggles, buttons and tables.
import type { Frame } from "../chart/frames";
import { find } from "../page";
import { type Board, type Choice, type Counts, counted, isChoice, isFull, type Picked } from "./controls";
import { setAttribute } from "./pointing";

/** Shows the control's state. */
type Show = (frame: Frame) => void;

/** Unlike `disabled`, this leaves a button its focus. */
export const allow = (button: Element, may: unknown) => setAttribute(button, "aria-disabled", !may);

function choice(element: HTMLElement, control: Choice, board: Board): Show {
  const input = find<HTMLInputElement>(element, "input, select");
  const first = Number(input.min ?? 0);
  const read = () =>
    board.set(control.name, control.kind === "toggle" ? +input.checked : +input.value - first);
  input.addEventListener("input", read);
  queueMicrotask(read); // it may have been moved before this script came
  return () => {
    const position = board.states[control.name] as number;
    if (control.kind === "toggle") input.checked = Boolean(position);
    else input.value = String(position + first);
    if (control.kind !== "slider") return;
    setAttribute(input, "aria-valuetext", control.shown[position]);
    find(element, "b").textContent = control.shown[position] ?? "";
  };
}

function buttons(element: HTMLElement, control: Picked, board: Board): Show {
  const all = [...element.querySelectorAll("button")];
  for (const button of all) button.addEventListener("click", () => board.press(control, button.value));
  return ({ disabled }) => {
    for (const button of all)
      allow(button, !isFull(control, board.states) && !disabled?.includes(button.value));
  };
}

function counts(element: HTMLElement, control: Counts, board: Board): Show {
  const table = () => board.states[control.name] as number[][];
  const cells = [...element.querySelectorAll<HTMLElement>("[data-row]")].map((cell) => ({
    cell,
    i: Number(cell.dataset.row),
    j: Number(cell.dataset.column),
  }));
  type Cell = (typeof cells)[number];
  let from: Cell | undefined;
  const after = (to: Cell, { value }: HTMLButtonElement) =>
    from
      ? counted(control, table(), [from.i, from.j, -1], [to.i, to.j, 1])
      : counted(control, table(), [to.i, to.j, Number(value)]);
  const canGive = ({ i, j }: Cell) => (table()[i]?.[j] ?? 0) >= control.step;
  const show = () => {
    for (const own of cells) {
      find(own.cell, "b").textContent = String(table()[own.i]?.[own.j]);
      for (const button of own.cell.querySelectorAll("button")) {
        allow(button, control.move && !from ? canGive(own) : after(own, button));
        if (control.move) setAttribute(button, "aria-pressed", own === from);
      }
    }
  };
  for (const own of cells) {
    for (const button of own.cell.querySelectorAll("button")) {
      button.addEventListener("click", () => {
        if (control.move && !from) from = canGive(own) ? own : undefined;
        else {
          const state = after(own, button);
          from = undefined;
          if (state) board.set(control.name, state);
        }
        show();
      });
    }
  }
  return show;
}

/** Connects each control's elements to the board. */
export function connectInputs(root: HTMLElement, board: Board): Show {
  const shows = [...root.querySelectorAll<HTMLElement>("[data-control]")].map((element) => {
    const control = board.controls.find(({ name }) => name === element.dataset.control);
    if (control?.kind === "history") return buttons(element, control, board);
    if (control?.kind === "counts") return counts(element, control, board);
    return control && isChoice(control) ? choice(element, control, board) : undefined;
  });
  return (frame) => {
    for (const show of shows) show?.(frame);
  };
}
