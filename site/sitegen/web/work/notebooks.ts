// The student's files in the lab, for the export, the import and "clear my work".
import * as v from "valibot";
import { fingerprint, isWork, nameOf, type Stored, withFiles } from "../lab/files";
import { root } from "../page";

const isPath = (path: string) => path.split("/").every((part) => !["", ".", ".."].includes(part));
const about = {
  path: v.pipe(v.string(), v.check(isPath)),
  modified: v.pipe(v.string(), v.isoTimestamp()),
  origin: v.optional(v.string()),
};

/** One file in an export. Check `v.array(LabFile)` with the rest of it, before anything is written. */
export const LabFile = v.variant("format", [
  v.object({ ...about, format: v.literal("json"), content: v.unknown() }),
  v.object({ ...about, format: v.picklist(["text", "base64"]), content: v.string() }),
]);
export type LabFile = v.InferOutput<typeof LabFile>;

const lab = new URL("lab/", root);
const bytesOf = (file: LabFile) => new Blob([JSON.stringify(file, null, 1)]).size;
const isNotebook = (file: LabFile) => file.path.endsWith(".ipynb");

/**
 * Edited notebooks and the student's own files. So that the export can be imported again, they take at most
 * `maxBytes`: notebooks go first, then the smallest. Tell the student of the paths in `leftOut`.
 */
export async function readLabFiles(maxBytes = 12e6) {
  const all = await withFiles(lab, async (stored) => {
    const found: LabFile[] = [];
    for (const path of await stored.paths()) {
      const file = await stored.get(path);
      if (!file || !isWork(file)) continue;
      const { format, content, last_modified: modified, origin } = file;
      found.push({ path, format, content, modified, ...(origin && { origin }) } as LabFile);
    }
    return found;
  });
  const sized = all.map((file) => ({ file, bytes: bytesOf(file) }));
  sized.sort((a, b) => Number(isNotebook(b.file)) - Number(isNotebook(a.file)) || a.bytes - b.bytes);
  const files: LabFile[] = [];
  const leftOut: string[] = [];
  let room = maxBytes;
  for (const { file, bytes } of sized) {
    if (bytes > room) leftOut.push(file.path);
    else {
      files.push(file);
      room -= bytes;
    }
  }
  return { files, leftOut };
}

function toStored(file: LabFile): Stored {
  const { modified, ...same } = file;
  const text = file.format === "json" ? JSON.stringify(file.content) : file.content;
  const size = file.format === "base64" ? (text.replace(/=+$/, "").length * 3) >> 2 : new Blob([text]).size;
  const type = isNotebook(file) ? "notebook" : "file";
  const dates = { created: modified, last_modified: modified };
  return { ...same, ...dates, name: nameOf(file.path), type, size, mimetype: null, writable: true };
}

/**
 * Adds `files`, all or none. Where other work has the same path, that stays, and the new file goes beside it as
 * "name (label).ext". Returns the paths that were `added`, and of those the `copies` that got such a name.
 */
export function writeLabFiles(files: LabFile[], label = "imported") {
  return withFiles(lab, async (stored) => {
    const before = new Set(await stored.paths());
    const added: string[] = [];
    const copies: string[] = [];
    for (const file of files.map(toStored)) {
      const ours = await stored.get(file.path);
      if (!ours || (ours.type !== "directory" && !isWork(ours))) {
        await stored.put(file.path, file);
        added.push(file.path);
      } else if (fingerprint(ours) !== fingerprint(file)) {
        const copy = await stored.keepCopy(file.path, file, label);
        if (!before.has(copy)) copies.push(copy);
      }
    }
    return { added: [...added, ...copies], copies };
  });
}

/** Everything that the lab has stored for this course, its checkpoints too. */
export const clearLabFiles = () => withFiles(lab, async (stored) => stored.clearEverything());
