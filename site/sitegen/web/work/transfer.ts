// Saved work as one file.
import * as v from "valibot";
import { create, page, say } from "../page";
import { askToPersist, markExported } from "./backup";
import { merge } from "./merge";
import { LabFile, readLabFiles } from "./notebooks";
import { Contents, Envelope, VERSION } from "./records";
import { store } from "./store";

const MAX_BYTES = 20e6;

const Work = v.object({ ...Contents.entries, lab: v.optional(v.array(LabFile)) });
export type Work = v.InferOutput<typeof Work>;

function localDate() {
  const now = new Date();
  return new Date(now.getTime() - now.getTimezoneOffset() * 60e3).toISOString().slice(0, 10);
}

/** Returns what to tell the student if the file lacks something. */
export async function exportWork() {
  const inLab = await readLabFiles().catch(() => undefined);
  const lab = inLab?.files.length ? inLab.files : undefined;
  const [course, items] = [page().courseId, store.all()];
  const file = JSON.stringify({ format: "course-work", version: VERSION, course, items, lab }, null, 1);
  const href = URL.createObjectURL(new Blob([file], { type: "application/json" }));
  create("a", { href, download: `${course}-work-${localDate()}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
  markExported(Object.entries(items));
  if (!inLab) return say("labUnread");
  return inLab.leftOut.length ? say("labLeftOut", { names: inLab.leftOut.join(", ") }) : "";
}

/** Checks the whole file. Returns its work, or the word for why it is refused. */
export async function readExport(file: File): Promise<Work | string> {
  const data: unknown = file.size > MAX_BYTES ? null : await new Response(file).json().catch(() => null);
  if (!v.is(Envelope, data)) return "importDamaged";
  if (data.course !== page().courseId) return "importForeign";
  if (data.version > VERSION) return "importNewer";
  return data.version === VERSION && v.is(Work, data) ? data : "importDamaged";
}

/** The two names, if the file and this browser each have one and they differ by more than case or spacing. */
export function differingNames({ items: { name } }: Work) {
  const names = { here: store.get("name", "note")?.text ?? "", file: name?.kind === "note" ? name.text : "" };
  const [here, file] = Object.values(names).map((text) => text.normalize().replace(/\s/g, "").toLowerCase());
  return here && file && here !== file ? names : undefined;
}

export function importItems(items: Work["items"], preferFile = false) {
  const merged = merge(store.all(), items, preferFile);
  for (const { key, item } of merged) store.put(key, item);
  markExported(merged.filter(({ key, item }) => item === items[key]).map(({ key, item }) => [key, item]));
  askToPersist();
  return merged;
}
