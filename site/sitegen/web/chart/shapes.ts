// A mark as SVG shapes, in pixels.
import type { Scales } from "./axes";
import type { Mark } from "./frames";
import { lengthOf, paint, valueAt } from "./marks";

export type Attributes = Record<string, string | number>;
export interface Shape {
  tag: "circle" | "rect" | "line" | "text" | "path";
  key: string;
  /** Which of the mark's items it shows. */
  item: number;
  /** The numbers that move: those that GEOMETRY names, or a path's x and y in turn. */
  at: number[];
  attributes: Attributes;
  text?: string;
}

export const GEOMETRY = {
  circle: ["cx", "cy", "r"],
  rect: ["x", "y", "width", "height"],
  line: ["x1", "y1", "x2", "y2"],
  text: ["x", "y"],
};
const STYLES = Object.entries({
  fill: "fill",
  stroke: "stroke",
  opacity: "opacity",
  fillOpacity: "fill-opacity",
  strokeWidth: "stroke-width",
  strokeDasharray: "stroke-dasharray",
  fontSize: "font-size",
  textAnchor: "text-anchor",
});
const DEFAULTS: Record<string, Attributes> = {
  dot: { "stroke-width": 1.5 },
  line: { "stroke-linejoin": "round", "stroke-linecap": "round" },
  link: { "stroke-linecap": "round" },
  text: { "paint-order": "stroke", "stroke-linejoin": "round", "dominant-baseline": "central" },
};

function styles(valueFor: (name: string) => unknown) {
  const attributes: Attributes = {};
  for (const [name, attribute] of STYLES) {
    const value = valueFor(name) as string | number | null | undefined;
    if (value != null) attributes[attribute] = name === "fill" || name === "stroke" ? paint(value) : value;
  }
  return attributes;
}

/** What all of a mark's shapes have in common. */
export const groupAttributes = (mark: Mark): Attributes => ({
  "data-mark": mark.type,
  fill: "none",
  ...DEFAULTS[mark.type],
  ...styles((name) => mark.options[name]),
});

/** A line's or an area's points, as x and y in turn. */
export function pointsOf(mark: Mark, { x, y }: Scales, channel = "y") {
  return Array.from({ length: lengthOf(mark) }, (_, i) => [
    x.at(valueAt(mark, "x", i)),
    y.at(valueAt(mark, channel, i)),
  ]);
}

function path(mark: Mark, scales: Scales): Shape {
  let points = pointsOf(mark, scales, mark.type === "line" ? "y" : "y1");
  if (mark.type === "areaY") points.push(...pointsOf(mark, scales, "y2").reverse());
  else if (mark.options.curve) {
    points = points.flatMap((point, i, all) =>
      i ? [[point[0], all[i - 1]?.[1]] as number[], point] : [point],
    );
  }
  return { tag: "path", key: "0", item: 0, at: points.flat(), attributes: {} };
}

/** A knob with a halo, on a line if the handle is one. */
function handle(mark: Mark, { x, y }: Scales, item: number): Shape[] {
  const span = mark.options.span as number[] | null;
  const ends = (scale: Scales["x"], name: string) =>
    mark.channels[name]
      ? [0, 1].map(() => scale.at(valueAt(mark, name, item)))
      : (span?.map(scale.at) ?? [scale.low, scale.high]);
  const [[x1 = 0, x2 = 0], [y1 = 0, y2 = 0]] = [ends(x, "x"), ends(y, "y")];
  const fill = paint(valueAt(mark, "fill", item));
  const middle = [(x1 + x2) / 2, (y1 + y2) / 2];
  const part = (key: string, tag: Shape["tag"], at: number[], attributes: Attributes) => ({
    tag,
    key: `${key}${item}`,
    item,
    at,
    attributes,
  });
  const isPoint = mark.channels.x && mark.channels.y;
  return [
    ...(isPoint ? [] : [part("line", "line", [x1, y1, x2, y2], { stroke: fill, "stroke-width": 2 })]),
    part("halo", "circle", [...middle, 12], { fill, opacity: 0.2 }),
    part("knob", "circle", [...middle, 6.5], { fill, stroke: paint("paper"), "stroke-width": 1.5 }),
  ];
}

function geometry(mark: Mark, scales: Scales, i: number): [Shape["tag"], number[]] {
  const { x, y } = scales;
  const number = (name: string) => Number(valueAt(mark, name, i) ?? 0);
  const at = (name: string) => (name[0] === "x" ? x : y).at(valueAt(mark, name, i));
  const side = (axis: "x" | "y") => {
    const { band } = scales[axis];
    if (valueAt(mark, `${axis}2`, i) === undefined) return [at(axis) - band / 2, band] as const;
    const [from, to, inset] = [at(`${axis}1`), at(`${axis}2`), number("inset")];
    // A bar from 0 on a log scale begins at the axis.
    const start = Number.isFinite(from) || number(`${axis}1`) ? from : axis === "x" ? x.low : y.high;
    return [Math.min(start, to) + inset, Math.max(0, Math.abs(to - start) - 2 * inset)] as const;
  };
  switch (mark.type) {
    case "dot":
      return ["circle", [at("x"), at("y"), number("r")]];
    case "text":
      return ["text", [at("x") + number("dx"), at("y") + number("dy")]];
    case "link":
      return ["line", [at("x1"), at("y1"), at("x2"), at("y2")]];
    case "ruleX":
      return ["line", [at("x"), y.low, at("x"), y.high]];
    case "ruleY":
      return ["line", [x.low, at("y"), x.high, at("y")]];
    default: {
      const [[left, width], [top, height]] = [side("x"), side("y")];
      return ["rect", [left, top, width, height]];
    }
  }
}

export function shapesOf(mark: Mark, scales: Scales): Shape[] {
  if (mark.type === "line" || mark.type === "areaY") return [path(mark, scales)];
  const shapes: Shape[] = [];
  for (let item = 0, length = lengthOf(mark); item < length; item++) {
    if (mark.type === "handles") {
      shapes.push(...handle(mark, scales, item));
      continue;
    }
    const [tag, at] = geometry(mark, scales, item);
    const text = tag === "text" ? String(valueAt(mark, "text", item) ?? "") : undefined;
    if (text === "" || !at.every(Number.isFinite)) continue;
    const key = String(mark.channels.keys?.[item] ?? item);
    shapes.push({ tag, key, item, at, text, attributes: styles((name) => mark.channels[name]?.[item]) });
  }
  return shapes;
}

export function middleOf({ tag, at: [a = 0, b = 0, c = 0, d = 0] }: Shape): [number, number] {
  return tag === "rect" ? [a + c / 2, b + d / 2] : tag === "line" ? [(a + c) / 2, (b + d) / 2] : [a, b];
}

/** In pixels. Of two shapes that both hold the point, the smaller counts as nearer. */
export function distanceTo({ tag, at: [a = 0, b = 0, c = 0, d = 0] }: Shape, x: number, y: number) {
  if (tag === "rect")
    return Math.hypot(Math.max(a - x, 0, x - a - c), Math.max(b - y, 0, y - b - d)) + c * d * 1e-7;
  if (tag !== "line") return Math.max(Math.hypot(x - a, y - b) - c, Math.hypot(x - a, y - b) * 1e-6);
  const along = ((x - a) * (c - a) + (y - b) * (d - b)) / ((c - a) ** 2 + (d - b) ** 2) || 0;
  const t = Math.min(1, Math.max(0, along));
  return Math.hypot(x - a - t * (c - a), y - b - t * (d - b)) + 1;
}
