// A widget's data, as kernel/widgets/ writes it. Values that repeat are numbers of places in `pool`.
import type { Control, State } from "../widget/controls";

export type Value = string | number | null;
export interface Mark {
  type: string;
  /** One value for each item. */
  channels: Record<string, Value[]>;
  /** One value for the whole mark. */
  options: Record<string, unknown>;
  label: string;
}
export interface Axis {
  label: string;
  domain: Value[] | null;
  ticks: number[] | null;
  log: boolean;
  percent: boolean;
  hidden: boolean;
}
export interface Chart {
  marks: Mark[];
  x: Axis | null;
  y: Axis | null;
  title: string;
  aspect: number | null;
}
export interface Frame {
  charts: Chart[];
  sentence: string;
  found?: string | null;
  goal?: string | null;
  disabled?: string[];
  side_by_side?: boolean;
}
export interface WidgetData {
  title: string;
  controls: Control[];
  frames: (Omit<Frame, "charts"> & { charts: number[] })[];
  pool: unknown[];
  /** The place in `frames` of the one that the widget starts with. */
  first: number;
  /** The longest words that the build saw, to leave room for. */
  longest: { sentences: string[]; found: string; goal: string };
  /** Each control's states, if `frames` has every combination of them. The last control varies fastest. */
  states?: State[][];
  /** If it has not: what Python needs for the other frames. */
  live?: { source: string; files: Record<string, string>; packs: string[] };
}

export function frameAt({ frames, pool }: WidgetData, index: number): Frame {
  const at = <T>(place: number) => pool[place] as T;
  const { charts = [], sentence = "", ...rest } = frames[index] ?? {};
  const mark = (place: number): Mark => {
    const packed = at<Omit<Mark, "channels"> & { channels: Record<string, number> }>(place);
    const channels = Object.entries(packed.channels).map(([name, column]) => [name, at<Value[]>(column)]);
    return { ...packed, channels: Object.fromEntries(channels) };
  };
  const chart = (place: number): Chart => {
    const packed = at<Pick<Chart, "title" | "aspect"> & { marks: number[]; x: number; y: number }>(place);
    return { ...packed, marks: packed.marks.map(mark), x: at(packed.x), y: at(packed.y) };
  };
  return { ...rest, charts: charts.map(chart), sentence };
}
