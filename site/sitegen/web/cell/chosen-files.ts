// The files that a student has chosen, by folder. They outlast a change of language and a restart of Python.
import { page, root } from "../page";
import type { Upload } from "../python/messages";

const keyOf = (folder: string) => `course-file:${root.pathname}:${page().lesson?.slug}/${folder}`;

/** A browser gives no file back after a reload, so only its name is kept, and only for this tab. */
function withNames<T>(use: (names: Storage) => T) {
  try {
    return use(sessionStorage);
  } catch {
    return undefined; // storage is blocked
  }
}

/** Without `upload`, the file must be chosen again: the page was reloaded, or the file can no longer be read. */
interface Choice {
  name: string;
  upload?: Upload;
}

class ChosenFiles extends EventTarget {
  private choices = new Map<string, Choice>();
  private count = 0;

  get(folder: string): Choice | undefined {
    const name = withNames((names) => names.getItem(keyOf(folder)));
    return this.choices.get(keyOf(folder)) ?? (name ? { name } : undefined);
  }

  choose(folder: string, file: File) {
    this.set(folder, { name: file.name, upload: { file, choice: ++this.count } });
  }

  lose(folder: string) {
    const choice = this.get(folder);
    if (choice) this.set(folder, { name: choice.name });
  }

  remove(folder: string) {
    this.set(folder);
  }

  private set(folder: string, choice?: Choice) {
    const key = keyOf(folder);
    if (choice) this.choices.set(key, choice);
    else this.choices.delete(key);
    withNames((names) => (choice ? names.setItem(key, choice.name) : names.removeItem(key)));
    this.dispatchEvent(new Event("change"));
  }

  /** The choices for this page's file choosers. */
  get all() {
    return [...document.querySelectorAll<HTMLElement>("file-picker")].flatMap(
      ({ dataset: { folder = "" } }) => {
        const choice = this.get(folder);
        return choice ? [{ folder, ...choice }] : [];
      },
    );
  }

  get missing() {
    return this.all.filter(({ upload }) => !upload);
  }

  get uploads(): Record<string, Upload> {
    return Object.fromEntries(this.all.flatMap(({ folder, upload }) => (upload ? [[folder, upload]] : [])));
  }
}

export const chosenFiles = new ChosenFiles();
