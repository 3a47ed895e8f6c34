// One mark's shapes in the SVG. An update keeps each key's element, and writes only what has changed.
import { type Attributes, GEOMETRY, type Shape } from "./shapes";

const MOVE_MS = 200;
const MOST_MOVING = 1000;

interface Drawn {
  element: Element;
  shape: Shape;
  at: number[];
}

export const svgElement = (document: Document, tag: string) =>
  document.createElementNS("http://www.w3.org/2000/svg", tag);

export function setAttributes(element: Element, now: Attributes, before: Attributes = {}) {
  for (const name in now) if (now[name] !== before[name]) element.setAttribute(name, String(now[name]));
  for (const name in before) if (!(name in now)) element.removeAttribute(name);
}

/** Make `children` the last of `parent`, in order, and move none that is in place: that would lose focus. */
export function arrange(parent: Element, children: Element[]) {
  let next: Element | null = null;
  for (const child of children.toReversed()) {
    if (child.parentNode !== parent || child.nextElementSibling !== next) parent.insertBefore(child, next);
    next = child;
  }
}

const pixels = (value: number) => String(Math.round(value * 100) / 100);

/** A missing point breaks the line. */
function pathThrough(at: number[]) {
  let [d, command] = ["", "M"];
  for (let i = 0; i < at.length; i += 2) {
    const [x, y] = [at[i] as number, at[i + 1] as number];
    if (Number.isFinite(x + y)) d += `${command}${pixels(x)},${pixels(y)}`;
    command = Number.isFinite(x + y) ? "L" : "M";
  }
  return d;
}

function place(drawn: Drawn, at: number[]) {
  const { element, shape } = drawn;
  if (shape.tag === "path") element.setAttribute("d", pathThrough(at));
  else {
    GEOMETRY[shape.tag].forEach((name, i) => {
      if (at[i] !== drawn.at[i]) element.setAttribute(name, pixels(at[i] as number));
    });
    if (shape.text?.includes("\n"))
      for (const line of element.children) line.setAttribute("x", pixels(at[0] as number));
  }
  drawn.at = at;
}

function write(element: Element, text: string) {
  const lines = text.split("\n");
  element.textContent = lines.length > 1 ? "" : text;
  for (const [i, words] of lines.length > 1 ? lines.entries() : []) {
    const line = element.appendChild(svgElement(element.ownerDocument, "tspan"));
    line.setAttribute("dy", `${i ? 1.1 : -0.55 * (lines.length - 1)}em`);
    line.textContent = words;
  }
}

export class Layer {
  readonly group: Element;
  private attributes: Attributes = {};
  private drawn = new Map<string, Drawn>();
  private moves = 0;

  constructor(private document: Document) {
    this.group = svgElement(document, "g");
  }

  get size() {
    return this.drawn.size;
  }

  elementOf(shape: Shape) {
    return this.drawn.get(shape.key)?.element;
  }

  update(attributes: Attributes, shapes: Shape[], smooth: boolean) {
    setAttributes(this.group, attributes, this.attributes);
    this.attributes = attributes;
    const before = this.drawn;
    const moving: [Drawn, number[]][] = [];
    this.drawn = new Map();
    for (const shape of shapes) {
      const old = before.get(shape.key);
      before.delete(shape.key);
      const drawn = old ?? { element: svgElement(this.document, shape.tag), shape, at: [] };
      setAttributes(drawn.element, shape.attributes, old?.shape.attributes);
      const reworded = shape.text !== undefined && shape.text !== old?.shape.text;
      if (reworded) write(drawn.element, shape.text as string);
      drawn.shape = shape;
      this.drawn.set(shape.key, drawn);
      if (!reworded && shape.at.length === drawn.at.length && shape.at.every((n, i) => n === drawn.at[i]))
        continue;
      const slides = smooth && shapes.length <= MOST_MOVING && shape.at.length === drawn.at.length;
      if (slides) moving.push([drawn, drawn.at]);
      place(drawn, slides ? drawn.at : shape.at);
    }
    for (const { element } of before.values()) element.remove();
    arrange(
      this.group,
      Array.from(this.drawn.values(), ({ element }) => element),
    );
    this.move(moving);
  }

  private move(moving: [Drawn, number[]][]) {
    const [move, began] = [++this.moves, performance.now()];
    const step = () => {
      if (move !== this.moves) return;
      const left = Math.max(0, 1 - (performance.now() - began) / MOVE_MS) ** 3;
      for (const [drawn, from] of moving) {
        place(
          drawn,
          drawn.shape.at.map((to, i) => to + (((from[i] as number) - to) * left || 0)),
        );
      }
      if (left) requestAnimationFrame(step);
    };
    if (moving.length) requestAnimationFrame(step);
  }
}
