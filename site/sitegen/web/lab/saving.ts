// Nothing that replaces a document erases the work in it: that work is first kept as a copy.
import { fingerprint, isUnedited, isWork, withFiles } from "./files";
import type { Jupyter } from "./jupyter";
import type { Kept } from "./updates";

export function guardSaves(app: Jupyter, lab: URL, label: string, tell: (kept: Kept) => void) {
  const { contents } = app.serviceManager;
  const [get, save, rename, remove] = ["get", "save", "rename", "delete"].map((name) =>
    contents[name].bind(contents),
  );
  /** For each document, what this tab last loaded or saved. */
  const seen = new Map<string, string>();
  const storedAt = (path: string) => withFiles(lab, (files) => files.get(path));
  const inTurn = <T>(work: () => Promise<T>) => navigator.locks?.request(lab.href, work) ?? work();

  /** Copies the work at `path`, unless its fingerprint is among `known`. */
  async function keep(path: string, ...known: (string | undefined)[]) {
    const copy = await withFiles(lab, async (files) => {
      const file = await files.get(path);
      return file && isWork(file) && !known.includes(fingerprint(file)) && files.keepCopy(path, file, label);
    });
    if (copy) tell({ file: path, copy });
  }

  // Only a document asks for a hash, and names a content provider. A kernel's writes are left alone.
  contents.get = async (path: string, options?: Jupyter) => {
    const file = await get(path, options);
    if (options?.content && options.hash) seen.set(path, fingerprint((await storedAt(path)) ?? file));
    return file;
  };

  contents.save = async (path: string, options: Jupyter = {}) => {
    const isUpload = "name" in options;
    if (isUpload && path.endsWith(".ipynb") && (options.chunk ?? 1) === 1) await keep(path);
    if (isUpload || !("contentProviderId" in options || options.type === "notebook"))
      return save(path, options);
    return inTurn(async () => {
      const stored = await storedAt(path);
      const isBehind = stored && isWork(stored) && fingerprint(stored) !== seen.get(path);
      if (isBehind && isUnedited({ path, content: options.content })) return get(path, { content: false });
      if (isBehind) await keep(path, fingerprint(options));
      const saved = await save(path, options);
      seen.set(path, fingerprint(options));
      return saved;
    });
  };

  contents.rename = async (path: string, to: string) => {
    if (to !== path && to.endsWith(".ipynb")) await keep(to);
    const renamed = await rename(path, to);
    const known = seen.get(path);
    if (known) seen.set(to, known);
    return renamed;
  };

  // "Save As" deletes the file that it is told to overwrite.
  let savingAs = 0;
  const watched = new WeakSet<object>();
  app.shell.currentChanged.connect(() => {
    const context = app.shell.currentWidget?.context;
    if (!context?.saveAs || watched.has(context)) return;
    watched.add(context);
    const saveAs = context.saveAs.bind(context);
    context.saveAs = () => {
      savingAs++;
      return saveAs().finally(() => savingAs--);
    };
  });
  contents.delete = async (path: string) => {
    if (savingAs) await keep(path);
    return remove(path);
  };
}
