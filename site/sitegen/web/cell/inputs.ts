// What a cell's output may rest on besides its own code: the chosen files, and earlier cells that open them.

import { keyOf } from "../work/store";
import { chosenFiles } from "./chosen-files";

const cells = () => [...document.querySelectorAll<HTMLElement>("code-cell")];
const opensFiles = (cell: HTMLElement) => Boolean(cell.querySelector("file-picker"));
/** Cells with file choosers whose last run was of the student's code. */
const ranEdited = new Set<string>();

/** Whether a cell works on the lesson's example, which its built output and text alternatives describe. */
export function usesExample(cell: HTMLElement) {
  const earlier = cells().slice(0, cells().indexOf(cell));
  return !chosenFiles.all.length && !earlier.some((other) => ranEdited.has(keyOf(other)));
}

/** Note that a cell has begun to run. If it has file choosers, each later cell gets an "outdated" event. */
export function noteRun(cell: HTMLElement, edited: boolean) {
  if (!opensFiles(cell)) return;
  if (edited) ranEdited.add(keyOf(cell));
  else ranEdited.delete(keyOf(cell));
  for (const later of cells().slice(cells().indexOf(cell) + 1)) later.dispatchEvent(new Event("outdated"));
}
