// What the course's extension uses of JupyterLab.

// biome-ignore lint/suspicious/noExplicitAny: JupyterLab is not a dependency, so its types are not at hand
export type Jupyter = any;

/** The modules that JupyterLab shares with its extensions, by name and then by version. */
export type Shared = Record<string, Record<string, { get(): Promise<() => Jupyter> }>>;

export const load = async (shared: Shared, name: string): Promise<Jupyter> =>
  (await Object.values(shared[name] ?? {})[0]?.get())?.();
