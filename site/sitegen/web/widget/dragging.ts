// The points and lines of one chart that are dragged by mouse, touch or keyboard.
import type { ChartView, DrawnMark } from "../chart/draw";
import { brief } from "../chart/marks";
import { middleOf, type Shape } from "../chart/shapes";
import { create, say } from "../page";
import { type Board, type Dragged, type Place, settled } from "./controls";
import { cover, nearest, pointIn, setAttribute, TARGET } from "./pointing";

interface Handle {
  control: Dragged;
  drawn: DrawnMark;
  shape: Shape;
  target: HTMLElement;
}

const AXES = ["x", "y"] as const;
const PRESSES_ACROSS = 40;
/** For each key: the axis that it moves along, and by how many steps. */
const KEYS: Record<string, [0 | 1, number]> = {
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
  ArrowDown: [1, -1],
  ArrowUp: [1, 1],
  PageDown: [1, -10],
  PageUp: [1, 10],
  Home: [0, -Infinity],
  End: [0, Infinity],
};

export class Dragging {
  private handles = new Map<string, Handle>();
  private held?: { id: string; pointer: number; offset: Place };

  constructor(
    private view: ChartView,
    private board: Board,
    private onHold: (isHeld: boolean) => void,
  ) {
    const { stage } = view;
    stage.addEventListener("pointerdown", (event) => this.take(event));
    stage.addEventListener("pointermove", (event) => this.follow(event));
    stage.addEventListener("lostpointercapture", (event) => event.target === stage && this.release());
    stage.addEventListener("keydown", (event) => this.nudge(event));
    stage.addEventListener("focusout", ({ target }) => delete (target as HTMLElement).dataset.held);
  }

  /** After a frame or a change of state. A handle goes to its state at once, without waiting for Python. */
  update() {
    const before = this.handles;
    this.handles = new Map();
    for (const drawn of this.view.marks.filter(({ mark }) => mark.type === "handles")) {
      const control = this.board.controls.find(({ name }) => name === drawn.mark.options.drag) as Dragged;
      const isHeld = this.held && before.get(this.held.id)?.control === control;
      if (isHeld || !drawn.mark.options.moved) this.drawAt(drawn, this.board.states[control.name] as Place[]);
      for (const shape of drawn.shapes.filter(({ key }) =>
        key.startsWith(control.kind === "points" ? "knob" : "line"),
      )) {
        const id = `${control.name} ${shape.item}`;
        const target =
          (this.handles.get(id) ?? before.get(id))?.target ?? this.newTarget(id, control, shape.item);
        before.delete(id);
        this.handles.set(id, { control, drawn, shape, target });
      }
    }
    for (const { target } of before.values()) target.remove();
    for (const handle of this.handles.values()) this.describe(handle);
  }

  private drawAt(drawn: DrawnMark, places: Place[]) {
    const { channels } = drawn.mark;
    const moved = AXES.flatMap((name, axis) =>
      channels[name] ? [[name, places.map((place) => place[axis])]] : [],
    );
    if (moved.some(([name, values]) => `${channels[name as string]}` !== `${values}`)) {
      this.view.redraw(drawn, { ...drawn.mark, channels: { ...channels, ...Object.fromEntries(moved) } });
    }
  }

  /** Where the control's handles are shown, which is where the next move starts. */
  private places({ control, drawn: { mark } }: Handle) {
    return (this.board.states[control.name] as Place[]).map(
      (place, i) => AXES.map((name, axis) => mark.channels[name]?.[i] ?? place[axis]) as Place,
    );
  }

  private newTarget(id: string, { name, label, names, bounds, start }: Dragged, item: number) {
    const target = create("div", { className: "handle", tabIndex: 0 });
    const axis = bounds[0] ? 0 : 1;
    const moves = bounds[0] && bounds[1] ? "xy" : AXES[axis];
    Object.assign(target.dataset, { handle: name, item, id, moves });
    const attributes = {
      role: "slider",
      "aria-label": names?.[item] ?? ((start as Place[]).length > 1 ? `${label} ${item + 1}` : label),
      "aria-description": say("widgetArrows"),
      "aria-orientation": axis ? "vertical" : "horizontal",
      "aria-valuemin": bounds[axis]?.[0],
      "aria-valuemax": bounds[axis]?.[1],
    };
    for (const [attribute, value] of Object.entries(attributes)) setAttribute(target, attribute, value);
    return this.view.stage.appendChild(target);
  }

  private describe(handle: Handle) {
    const { control, shape, target } = handle;
    const [x1 = 0, y1 = 0, x2 = x1, y2 = y1] = shape.tag === "line" ? shape.at : [];
    cover(target, shape, Math.abs(x2 - x1), Math.abs(y2 - y1));
    const place = this.places(handle)[shape.item] as Place;
    const words = AXES.map((name, axis) => `${this.view.chart[name]?.label || name} ${brief(place[axis])}`);
    setAttribute(target, "aria-valuenow", place[control.bounds[0] ? 0 : 1]);
    setAttribute(target, "aria-valuetext", words.filter((_, axis) => control.bounds[axis]).join(", "));
  }

  private move(handle: Handle, to: (axis: 0 | 1, from: number) => number | undefined) {
    const { control, shape, drawn } = handle;
    const places = this.places(handle);
    const from = places[shape.item] as Place;
    const place = ([0, 1] as const).map((axis) => {
      const value = control.bounds[axis] ? to(axis, from[axis]) : undefined;
      return value === undefined ? from[axis] : settled(control, axis, value);
    }) as Place;
    if (`${place}` === `${from}`) return;
    places[shape.item] = place;
    this.drawAt(drawn, places);
    this.board.set(control.name, places);
  }

  private take(event: PointerEvent) {
    if (event.button || this.held || !(event.target as Element).matches(".handle")) return;
    const point = pointIn(this.view, event);
    const all = [...this.handles.values()];
    const points = all.filter(({ shape }) => shape.tag === "circle");
    const handle = nearest(points, point, TARGET / 4) ?? (nearest(all, point) as Handle);
    const [x, y] = middleOf(handle.shape);
    this.held = {
      id: handle.target.dataset.id ?? "",
      pointer: event.pointerId,
      offset: [x - point[0], y - point[1]],
    };
    event.preventDefault();
    handle.target.dataset.held = ""; // no focus ring, until the keyboard is used
    handle.target.focus({ preventScroll: true });
    this.view.stage.setPointerCapture(event.pointerId);
    this.onHold(true);
  }

  private follow(event: PointerEvent) {
    const handle = this.held?.pointer === event.pointerId && this.handles.get(this.held.id);
    if (!handle) return;
    const point = pointIn(this.view, event);
    this.move(handle, (axis) =>
      this.view.scales[AXES[axis]].invert(point[axis] + (this.held?.offset[axis] ?? 0)),
    );
  }

  private release() {
    this.held = undefined;
    this.onHold(false);
  }

  private nudge(event: KeyboardEvent) {
    const handle = this.handles.get((event.target as HTMLElement).dataset.id ?? "");
    const key = KEYS[event.key];
    if (!handle || !key || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    delete handle.target.dataset.held;
    const { bounds, step } = handle.control;
    const along = bounds[key[0]] ? key[0] : 1 - key[0];
    const steps = key[1] * (event.shiftKey ? 5 : 1);
    this.move(handle, (axis, from) => {
      if (axis !== along) return;
      const [low, high] = bounds[axis] as Place;
      if (!Number.isFinite(steps)) return steps < 0 ? low : high;
      if (step[axis]) return from + steps * step[axis];
      const { at, invert } = this.view.scales[AXES[axis]];
      return invert(at(from) + (steps * (at(high) - at(low))) / PRESSES_ACROSS);
    });
  }
}
