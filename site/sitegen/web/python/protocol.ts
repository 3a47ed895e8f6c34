// What the page asks of the kernel, and what it answers: the same as in kernel/protocol.py.
// Both are tested against protocol-examples.ts.
import type { Values } from "../cell/outputs";

export interface Part {
  name: string;
  function: string;
  sources: string[];
  where: string;
}

export interface Mine {
  library: string;
  source: string;
  parts: Part[];
}

export interface PartsUsed {
  used: string[];
  failed: string | null;
}

export type Request = Operation & { mine?: Mine };

type Operation =
  | { op: "assemble" }
  /** With a rubric, what the cell defines is checked. */
  | { op: "run"; id: string; source: string; rubric?: string }
  | { op: "warm"; source: string }
  | { op: "complete"; name: string; source: string }
  | { op: "signature"; name: string; source: string }
  | { op: "draw"; source: string; states: Record<string, unknown> };

/** Added to each request by the worker. A change of folder starts afresh. */
export interface Context {
  folder: string;
  language: string;
  setup?: string;
}

export interface Verdict {
  code: string;
  values: Values;
  /** The feedback on a foreseen mistake, unless the page has it under the mistake's name. */
  mistake?: string | null;
  mistakeName?: string;
  input?: string;
  got?: string;
  expected?: string;
}

interface Replies {
  run: { failed: boolean; verdict: Verdict | null; parts: PartsUsed | null };
  assemble: { source: string; needs: Record<string, string[]> };
  warm: null;
  complete: { names: string[] };
  signature: { call: string; summary: string };
  draw: { failed: boolean; frame: string; error: string };
}

export type RequestFor<Op extends Request["op"]> = Extract<Request, { op: Op }>;
export type ReplyTo<R extends Request> = Replies[R["op"]];
