// One exchange for each of the page's operations, with every field. tsc holds them to protocol.ts, and
// tests/build/test_protocol.py to the kernel.
import type { Output } from "../cell/outputs";
import type { Context, ReplyTo, Request, RequestFor } from "./protocol";

/** With no field optional, at any depth. */
type Whole<T> = T extends object ? { [Key in keyof T]-?: Whole<T[Key]> } : T;
type Examples = {
  [Op in Request["op"]]: {
    request: Whole<RequestFor<Op> & Context>;
    outputs: Output[];
    reply: Whole<ReplyTo<RequestFor<Op>>>;
  };
};

const context = {
  folder: "lesson",
  language: "ko",
  setup: "import math",
  mine: { library: "lib", source: "ANSWER = 1", parts: [] },
};

export const EXAMPLES: Examples = {
  run: {
    request: {
      op: "run",
      id: "double",
      source: "class Gene: name = 'MYC'\ndef double(x):\n  'Twice x.'\n  return x * x\nprint('defined')",
      rubric: "(the test packs one)",
      ...context,
    },
    outputs: [
      { output_type: "stream", name: "stdout", text: "defined" },
      { output_type: "stream", name: "stdout", text: "\n" },
    ],
    reply: {
      failed: false,
      parts: { used: [], failed: null },
      verdict: {
        code: "checkFailed",
        values: { wrong: 1, count: 2 },
        mistake: "제곱입니다.",
        mistakeName: "squares",
        input: "x = 3",
        got: "9",
        expected: "6",
      },
    },
  },
  assemble: {
    request: { op: "assemble", ...context },
    outputs: [],
    reply: { source: "ANSWER = 1", needs: {} },
  },
  warm: { request: { op: "warm", source: "import math", ...context }, outputs: [], reply: null },
  complete: {
    request: { op: "complete", name: "Gene", source: "Gene.", ...context },
    outputs: [],
    reply: { names: ["name"] },
  },
  signature: {
    request: { op: "signature", name: "double", source: "double(", ...context },
    outputs: [],
    reply: { call: "double(x)", summary: "Twice x." },
  },
  draw: {
    request: {
      op: "draw",
      source:
        "from sitegen.kit import *\nTITLE, CONTROLS = 't', [VLine('x', 'x', 0, (0, 9))]\n" +
        "def frame(x): return Frame([Chart([])], f'at {x}')",
      states: { x: [[3, 0]] },
      ...context,
    },
    outputs: [],
    reply: {
      failed: false,
      frame:
        '{"charts": [{"marks": [], "x": null, "y": null, "title": "", "aspect": null}], "sentence": "at 3.0", ' +
        '"found": null, "goal": null, "disabled": [], "side_by_side": false}',
      error: "",
    },
  },
};
