// The course's JupyterLab extension. JupyterLite waits for `init` before it starts.
import { Clearing } from "../work/clearing";
import { connect, correctAnswers } from "./drive";
import { hasFiles, nameOf, withFiles } from "./files";
import { type Jupyter, load, type Shared } from "./jupyter";
import { guardSaves } from "./saving";
import { type Course, currentPath, type Kept, update } from "./updates";

const lab = new URL("../..", (document.currentScript as HTMLScriptElement).src); // this is lab/extensions/course/
const address = new URL(location.href);
const asked = address.searchParams.get("path");
const LAYOUT = `layout ${lab.pathname}`;
const LANGUAGE = `language ${lab.pathname}`;

// An open notebook would show work that was cleared, and its autosave would store it again.
const root = new URL("..", lab);
const clearing = new Clearing(root, () => location.replace(root));
addEventListener("beforeunload", (event) => clearing.hasHappened() && event.stopImmediatePropagation());

/** JupyterLab would give every tab one layout, and so open in each the notebooks that the others have open. */
function keepLayoutInThisTab({ workspaces }: Jupyter) {
  if (asked) sessionStorage.removeItem(LAYOUT);
  workspaces.fetch = async (id: string) => ({
    data: JSON.parse(sessionStorage.getItem(LAYOUT) ?? "{}"),
    metadata: { id },
  });
  workspaces.save = async (_: string, { data }: Jupyter) =>
    sessionStorage.setItem(LAYOUT, JSON.stringify(data));
}

/** To the lesson of the open document, or else to the course map. */
function addLinkBack(app: Jupyter, { Widget }: Jupyter, course: Course, language: string, text = "") {
  const link = Object.assign(document.createElement("a"), { id: "course-link", textContent: text });
  link.style.cssText = `margin-left: auto; padding: 0 12px; align-self: center; white-space: nowrap;
    font-size: var(--jp-ui-font-size1); color: var(--jp-content-link-color)`;
  const point = () => {
    const path: string = app.shell.currentWidget?.context?.path ?? "";
    const folder = course.folders.find((folder) => path.startsWith(`${folder}/`)) ?? language;
    link.href = new URL(`../${folder}/`, lab).href;
  };
  point();
  app.shell.currentChanged.connect(point);
  app.shell.add(new Widget({ node: link }), "top", { rank: 1000 });
}

async function prepare(shared: Shared) {
  const connecting = connect(lab);
  const course: Course = await (await fetch(`${lab}course.json`, { cache: "no-cache" })).json();
  const browser = [navigator.language, navigator.language.split("-")[0]];
  const preferred = [asked?.split("/")[0], sessionStorage.getItem(LANGUAGE), ...browser, "en"];
  const language =
    [...preferred, ...Object.keys(course.words)].find((code) => code && code in course.words) ?? "";
  sessionStorage.setItem(LANGUAGE, language);
  const words = course.words[language] ?? {};
  const label = words.labCopy ?? "";
  if (asked) address.searchParams.set("path", currentPath(course, asked));
  history.replaceState(null, "", address);
  const corrected = await hasFiles(lab)
    .then((has) => (has ? withFiles(lab, (files) => update(files, course, label)) : []))
    .catch((error) => {
      console.error(error); // storage is full or forbidden, and nothing was changed
      return [];
    });
  const isConnected = await connecting;

  return async () => {
    const names = ["@jupyterlab/apputils", "@jupyterlite/services", "@lumino/widgets"];
    const [{ Notification }, services, widgets] = await Promise.all(names.map((name) => load(shared, name)));

    function activate(app: Jupyter) {
      const tell = (text: string | undefined, { file, copy }: Kept) => {
        const message = text?.replace("{file}", () => nameOf(file));
        const callback = () => app.commands.execute("docmanager:open", { path: copy });
        Notification.warning(message, {
          autoClose: false,
          actions: [{ label: words.labOpenCopy, callback }],
        });
      };
      correctAnswers(services, app.serviceManager.contents);
      keepLayoutInThisTab(app.serviceManager);
      guardSaves(app, lab, label, (kept) => tell(words.labReplaced, kept));
      app.restored.then(() => {
        addLinkBack(app, widgets, course, language, words.labBack);
        for (const kept of corrected) tell(words.labCorrected, kept);
        if (!isConnected) Notification.warning(words.labNoFiles, { autoClose: false });
      });
    }
    return { id: "course:lab", autoStart: true, activate };
  };
}

let plugin: () => Promise<object>;
const host = window as { _JUPYTERLAB?: Record<string, object> };
host._JUPYTERLAB = {
  ...host._JUPYTERLAB,
  course: {
    async init(shared: Shared) {
      plugin = await prepare(shared);
    },
    async get() {
      const made = await plugin();
      return () => made;
    },
  },
};
