// Brings what the student has stored up to date with the course, before JupyterLab reads any of it.
import { type Files, fingerprint, isUnedited, isWork, originOf } from "./files";

/** Written by writing/lab.py. */
export interface Course {
  /** One for each language and lesson, as "ko/12-bootstrap". */
  folders: string[];
  versions: Record<string, string>;
  words: Record<string, Record<string, string>>;
}
/** The work that was at `file` is now at `copy`. */
export interface Kept {
  file: string;
  copy: string;
}

/** Where `path` belongs now. A lesson can be renumbered, and its notebook once lay in its language's folder. */
export function currentPath({ folders }: Course, path: string) {
  const [, language, name, slug, rest] = path.match(/^([^/]+)\/(\d+-([^/]+?))(\.ipynb|\/.+)$/) ?? [];
  const folder = folders.find((folder) => folder.replace(/\/\d+-/, "/") === `${language}/${slug}`);
  if (!folder) return path;
  const isLesson = rest === ".ipynb" || rest === `/${name}.ipynb`;
  if (isLesson) return `${folder}/${folder.split("/")[1]}.ipynb`;
  return `${folder}${rest}`;
}

async function move(files: Files, path: string, to: string, label: string) {
  const [file, there] = [await files.get(path), await files.get(to)];
  if (!file) return;
  await files.remove(path);
  if (file.type === "directory" ? there : isUnedited(file)) return;
  if (!there || isUnedited(there)) await files.put(to, file);
  else if (fingerprint(there) !== fingerprint(file)) return files.keepCopy(to, file, label);
}

export async function update(files: Files, course: Course, label: string) {
  const kept: Kept[] = [];
  for (const path of await files.paths()) {
    const file = currentPath(course, path);
    const copy = file !== path && (await move(files, path, file, label));
    if (copy) kept.push({ file, copy });
  }
  for (const path of await files.paths()) {
    const version = course.versions[path];
    const file = version && (await files.get(path));
    if (file && originOf(file) !== version) {
      if (isWork(file)) kept.push({ file: path, copy: await files.keepCopy(path, file, label) });
      await files.remove(path);
    }
  }
  const paths = await files.paths();
  for (const path of paths) {
    // A lesson's folder is stored only to hold something. One that a lesson has left is in the way.
    const isEmpty = !paths.some((other) => other.startsWith(`${path}/`));
    if (
      isEmpty &&
      currentPath(course, `${path}/x`) !== `${path}/x` &&
      (await files.get(path))?.type === "directory"
    )
      await files.remove(path);
    else await files.addFolders(path);
  }
  return kept;
}
