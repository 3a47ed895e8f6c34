// The items of one chart that can be picked. They are one stop for Tab, and the arrow keys go among them.
import type { ChartView } from "../chart/draw";
import { middleOf, type Shape } from "../chart/shapes";
import { create } from "../page";
import { type Board, isFull, type Picked } from "./controls";
import { cover, nearest, pointIn, setAttribute, TARGET } from "./pointing";

interface Item {
  id: string;
  control: Picked;
  shape: Shape;
  element?: Element;
  target: HTMLElement;
}

const nameOf = (key: string) => [JSON.parse(key)].flat(Infinity).join(", ");

export class Picking {
  private items: Item[] = [];
  private stop?: HTMLElement;
  private lit?: Element;

  constructor(
    private view: ChartView,
    private board: Board,
  ) {
    const { stage } = view;
    const under = (event: MouseEvent) =>
      (event.target as Element).matches(".handle")
        ? undefined
        : nearest(this.items, pointIn(view, event), TARGET / 2);
    const own = ({ target }: Event) => this.items.find((item) => item.target === target);
    stage.addEventListener("click", (event) => {
      if (event.target === stage) return; // the end of a drag
      const item = event.detail ? under(event) : own(event);
      item?.target.focus({ preventScroll: true });
      if (item) board.press(item.control, item.shape.key);
    });
    stage.addEventListener(
      "pointermove",
      (event) => event.pointerType === "mouse" && this.light(under(event)),
    );
    stage.addEventListener("pointerleave", () => this.light());
    stage.addEventListener("focusout", () => this.light());
    stage.addEventListener("focusin", (event) => {
      const item = own(event);
      if (item) this.makeStop(item.target);
      if (item?.target.matches(":focus-visible")) this.light(item);
    });
    stage.addEventListener("keydown", (event) => {
      const item = own(event);
      const next = item && this.neighbour(item, event.key);
      if (!next || event.altKey || event.ctrlKey || event.metaKey) return;
      event.preventDefault();
      next.target.focus();
    });
  }

  /** After a frame. */
  update() {
    const before = new Map(this.items.map((item) => [item.id, item]));
    const focused = this.items.find(({ target }) => target === document.activeElement);
    const ids = new Set<string>();
    this.items = [];
    for (const { mark, shapes, layer } of this.view.marks) {
      const control = this.board.controls.find(({ name }) => name === mark.options.pick) as
        | Picked
        | undefined;
      for (const shape of control ? shapes : []) {
        let id = `${control?.name} ${shape.key}`;
        while (ids.has(id)) id += "'"; // two marks may offer one key
        ids.add(id);
        const old = before.get(id);
        before.delete(id);
        const target = old?.target ?? this.newTarget(control as Picked, shape.key);
        const { names, tips, text } = mark.channels;
        const name = String((names ?? tips ?? text)?.[shape.item] ?? nameOf(shape.key));
        setAttribute(target, "aria-label", `${control?.label}: ${name}`);
        if (`${old?.shape.at}` !== `${shape.at}`)
          cover(target, shape, ...(shape.tag === "rect" ? shape.at.slice(2) : []));
        this.items.push({ id, control: control as Picked, shape, target, element: layer.elementOf(shape) });
      }
    }
    // What was picked may be gone, and the keyboard must not lose its place.
    if (focused && !this.items.some(({ target }) => target === focused.target)) {
      const heir = nearest(this.items, middleOf(focused.shape))?.target;
      (heir ?? Object.assign(this.view.stage, { tabIndex: -1 })).focus({ preventScroll: true });
    }
    for (const { target } of before.values()) target.remove();
    if (!this.stop?.isConnected) this.makeStop(this.items[0]?.target);
  }

  /** After a change of state. */
  mark() {
    const { states } = this.board;
    for (const { control, shape, target } of this.items) {
      if (control.kind === "history") setAttribute(target, "aria-disabled", isFull(control, states));
      else setAttribute(target, "aria-pressed", [states[control.name]].flat().includes(shape.key));
    }
  }

  private newTarget({ name }: Picked, key: string) {
    const target = create("button", { type: "button", className: "pickable", tabIndex: -1 });
    Object.assign(target.dataset, { handle: name, key });
    return this.view.stage.appendChild(target);
  }

  private makeStop(target?: HTMLElement) {
    if (this.stop) this.stop.tabIndex = -1;
    if (target) target.tabIndex = 0;
    this.stop = target;
  }

  private light(item?: Item) {
    this.lit?.removeAttribute("data-lit");
    this.lit = item?.element;
    this.lit?.setAttribute("data-lit", "");
    this.view.stage.classList.toggle("can-pick", Boolean(item));
  }

  /** Left and right go through all the items, from left to right. Up and down go to the nearest that way. */
  private neighbour(item: Item, key: string) {
    const placed = this.items.map((other) => ({ other, at: middleOf(other.shape) }));
    const [x, y] = middleOf(item.shape);
    if (key === "ArrowUp" || key === "ArrowDown") {
      const cost = ({ at }: (typeof placed)[number]) => Math.abs(at[1] - y) + 2 * Math.abs(at[0] - x);
      const beyond = placed.filter(({ at }) => (key === "ArrowUp" ? y - at[1] : at[1] - y) > 1);
      return beyond.sort((a, b) => cost(a) - cost(b))[0]?.other ?? item;
    }
    const isTable = this.items.every(({ shape }) => shape.tag === "rect");
    const bottom = ({ shape: { at } }: Item) => (isTable ? Math.round((at[1] ?? 0) + (at[3] ?? 0)) : 0);
    const order = placed
      .sort((a, b) => bottom(a.other) - bottom(b.other) || a.at[0] - b.at[0])
      .map(({ other }) => other);
    const place = order.indexOf(item);
    const next = { ArrowLeft: place - 1, ArrowRight: place + 1, Home: 0, End: -1 }[key];
    return next === undefined ? undefined : order.at(next % order.length);
  }
}
