// The controls of kit/controls.py, and how a student's actions change their states.

export type Place = [number, number];
export type Bounds = [number, number] | null;
/** Plain JSON: the whole of what a widget remembers. */
export type State = number | string | null | State[];
export type States = Record<string, State>;

interface Common {
  name: string;
  label: string;
  start: State;
  reset_by?: string[];
}
export interface Choice extends Common {
  kind: "slider" | "menu" | "toggle";
  shown: string[];
}
export interface Dragged extends Common {
  kind: "points" | "vline" | "hline";
  bounds: [Bounds, Bounds];
  step: [number | null, number | null];
  names: string[] | null;
}
export interface Counts extends Common {
  kind: "counts";
  most: number;
  step: number;
  move: boolean;
}
export type Picked = Common &
  (
    | { kind: "pick" }
    | { kind: "picks"; most: number | null }
    | { kind: "history"; limit: number; remembers: string[]; buttons: [string, string][] }
  );
export type Control = Choice | Dragged | Counts | Picked | (Common & { kind: "file" });

/** What the parts of a widget need of it. */
export interface Board {
  readonly controls: Control[];
  readonly states: States;
  set(name: string, state: State): void;
  press(control: Picked, key: string): void;
}

export const startOf = (controls: Control[]): States =>
  Object.fromEntries(controls.map(({ name, start }) => [name, start]));

export const isChoice = (control: Control): control is Choice => "shown" in control;

export function changed(controls: Control[], states: States, name: string, state: State): States {
  return {
    ...states,
    ...startOf(controls.filter(({ reset_by }) => reset_by?.includes(name))),
    [name]: state,
  };
}

export const isFull = (control: Control, states: States) =>
  control.kind === "history" && (states[control.name] as State[]).length >= control.limit;

/** The control's state after a press or a pick. */
export function picked(control: Picked, states: States, key: string): State {
  if (control.kind === "pick") return key;
  const state = states[control.name] as State[];
  if (control.kind === "history")
    return [...state, [key, ...control.remembers.map((name) => states[name] ?? null)]];
  return state.includes(key)
    ? state.filter((other) => other !== key)
    : [...state, key].slice(-(control.most ?? 0));
}

/** The nearest value that a dragged coordinate may take. */
export function settled({ bounds, step }: Dragged, axis: 0 | 1, value: number) {
  const [low, high] = bounds[axis] ?? [value, value];
  const grain = step[axis] ?? 10 ** (Math.floor(Math.log10(Math.min(high - low, Math.abs(value) || 1))) - 3);
  return Math.min(high, Math.max(low, +(Math.round(value / grain) * grain).toPrecision(12)));
}

/** The table after `changes`, each a row, a column and a number of steps; nothing if it may not be so. */
export function counted(control: Counts, table: number[][], ...changes: [number, number, number][]) {
  const after = table.map((row) => [...row]);
  for (const [i, j, steps] of changes)
    (after[i] as number[])[j] = (after[i]?.[j] ?? 0) + steps * control.step;
  const counts = after.flat();
  return counts.some(Boolean) && counts.every((n) => n >= 0 && n <= control.most) ? after : undefined;
}
