// The parts of the module `mine`: for each, the student's code that passed, or else the course's.
import { create, fetchStatic, page } from "../page";
import type { Mine, Part } from "../python/protocol";
import { store } from "../work/store";

export interface Entry {
  name: string;
  /** Of the exercise in saved work. It and `href` are empty if its lesson is not published. */
  key: string;
  href: string;
  lesson: string;
  /** Lacks the student's code, which goes first in its sources. */
  own: Part;
  course: Part;
}

/** Written by writing/mine.py. */
interface Catalogue extends Omit<Mine, "parts"> {
  parts: Entry[];
  trial: { source: string; setup: string } | null;
}

export type Whose = "Own" | "Course" | "Missing" | "ThisExercise";

export interface Chosen {
  catalogue: Catalogue;
  parts: (Entry & { whose: Whose; passed?: string })[];
  mine: Mine;
}

export const passedCode = (key: string) => store.get(key, "code")?.passed;
const catalogues = new Map<string, Catalogue>();

/** A function that one cell took from `mine` may be called by a cell that does not name it. */
export const mayUseMine = (source: string) =>
  Boolean(page().mine) && (/\bimport .*\bmine\b|\bfrom +mine\b/.test(source) || catalogues.size > 0);

/** As saved now, by this tab or another. The exercise `checking` must not answer for itself. */
export async function chooseParts(checking?: string): Promise<Chosen> {
  const file = page().mine ?? "";
  const catalogue: Catalogue = catalogues.get(file) ?? (await (await fetchStatic(file)).json());
  catalogues.set(file, catalogue);
  const parts = catalogue.parts.map((entry) => {
    const passed = passedCode(entry.key);
    const otherwise = entry.course.sources.length ? "Course" : "Missing";
    const whose: Whose = entry.key === checking ? "ThisExercise" : passed ? "Own" : otherwise;
    return { ...entry, passed, whose };
  });
  const versions = parts.map(({ whose, own, course, passed = "", name }) => {
    if (whose === "ThisExercise") return { ...course, sources: [], where: name };
    return whose === "Own" ? { ...own, sources: [passed, ...own.sources] } : course;
  });
  return {
    catalogue,
    parts,
    mine: { library: catalogue.library, source: catalogue.source, parts: versions },
  };
}

export const linkTo = ({ href, lesson }: Entry, text = lesson) =>
  href ? create("a", { href, title: lesson }, text) : text;
