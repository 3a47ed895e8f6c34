// What the page and its worker say to each other.
import type { Output, Values } from "../outputs";
import type { Runtime } from "./boot";

export interface Start {
  runtime: Runtime;
  plots: boolean;
}

export interface Upload {
  file: File;
  /** Differs for each choice. A corrected file may have the name, size and date of the old one. */
  choice: number;
}

export interface Task {
  /** For kernel/server.py. */
  request: { op: string; source: string; [name: string]: string };
  /** Each lesson has its own variables and working folder. */
  lesson: string;
  /** The lesson's data and helper modules: a name in the working folder, and one in static/. */
  files: Record<string, string>;
  /** The student's files, by the folder that each goes in. */
  uploads?: Record<string, Upload>;
  downloads?: string[];
  /** Packs that the task is known to read. */
  packs?: string[];
}

export interface Verdict {
  code: string;
  values: Values;
  mistake?: string | null;
  input?: string;
  got?: string;
  expected?: string;
}

export type Failure = "downloadFailed" | "crashed" | "tooOld" | "stopped" | "cancelled" | "uploadLost";

export interface Result<Reply = { failed: boolean; verdict: Verdict | null }> {
  reply?: Reply;
  failure?: Failure;
  files?: Record<string, Blob>;
  /** With "uploadLost": the folder whose file could not be read. */
  lost?: string;
}

export type FromWorker =
  | { type: "progress"; fraction: number }
  | { type: "ready" }
  | { type: "plotPack" }
  | { type: "dead"; failure: Failure }
  | { type: "output"; output: Output }
  | { type: "result"; result: Result };
