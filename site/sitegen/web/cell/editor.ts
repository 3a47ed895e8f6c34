// CodeMirror, loaded when a student first edits.
import {
  acceptCompletion,
  autocompletion,
  type CompletionContext,
  closeBrackets,
  closeBracketsKeymap,
  currentCompletions,
  selectedCompletionIndex,
  setSelectedCompletion,
} from "@codemirror/autocomplete";
import { defaultKeymap, history, historyKeymap, indentWithTab } from "@codemirror/commands";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import {
  bracketMatching,
  HighlightStyle,
  indentOnInput,
  indentUnit,
  syntaxHighlighting,
  syntaxTree,
} from "@codemirror/language";
import { Annotation, type EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap, type ViewUpdate } from "@codemirror/view";
import { tags } from "@lezer/highlight";
import { create, say } from "../page";
import { python } from "../page/python";
import type { Request } from "../python/protocol";
import { folding } from "./editor-fold";
import type { Fold } from "./fold";
import type { Place } from "./unopened-code";

export interface Hooks {
  changed(code: string): void;
  run(): void;
}

// The classes of Pygments, which highlights the built page.
const HIGHLIGHTS = HighlightStyle.define([
  { tag: [tags.keyword, tags.bool, tags.null], class: "k" },
  { tag: [tags.string, tags.special(tags.string)], class: "s" },
  { tag: tags.number, class: "m" },
  { tag: tags.comment, class: "c" },
  { tag: tags.function(tags.definition(tags.variableName)), class: "nf" },
]);
const fromOutside = Annotation.define<boolean>();

/** No help is worth a wait for Python. */
async function askPython<R extends Request>(request: R) {
  return python.status === "ready" ? (await python.ask({ request })).reply : undefined;
}

async function completions(context: CompletionContext) {
  const typed = context.matchBefore(/[\w.]*/);
  const inWords = /String|Comment/.test(syntaxTree(context.state).resolveInner(context.pos, -1).name);
  if (!typed || inWords || !(/^[A-Za-z_]./.test(typed.text) || (context.explicit && !typed.text)))
    return null;
  const dot = typed.text.lastIndexOf(".");
  const name = typed.text.slice(0, Math.max(dot, 0));
  const { names = [] } =
    (await askPython({ op: "complete", name, source: context.state.doc.toString() })) ?? {};
  return { from: typed.from + dot + 1, options: names.map((label) => ({ label })), validFor: /^\w*$/ };
}

/** Takes the marked name of an open list, or else its first. */
function complete(view: EditorView) {
  if (currentCompletions(view.state).length && selectedCompletionIndex(view.state) === null)
    view.dispatch({ effects: setSelectedCompletion(0) });
  // A list that is on show while its names are renewed has none to give, and still must not indent.
  return acceptCompletion(view) || Boolean(view.dom.querySelector(".cm-tooltip-autocomplete"));
}

/** The dotted name of the function inside whose brackets the cursor stands. */
function callAtCursor(state: EditorState) {
  const { head } = state.selection.main;
  for (let node = syntaxTree(state).resolveInner(head, -1); node.parent; node = node.parent) {
    if (node.name === "ArgList" && (head < node.to || node.lastChild?.name !== ")")) {
      return state.sliceDoc(node.parent.from, node.from).match(/^[\w.]+$/)?.[0] ?? "";
    }
  }
  return "";
}

function signatureLine(line: HTMLElement) {
  let shown = "";
  return EditorView.updateListener.of(async ({ state, view }: ViewUpdate) => {
    const name = view.hasFocus ? callAtCursor(state) : shown; // it stays, so that nothing moves under a click
    if (name === shown) return;
    shown = name;
    const reply = name ? await askPython({ op: "signature", name, source: state.doc.toString() }) : undefined;
    if (name === shown)
      line.replaceChildren(...(reply?.call ? [create("code", {}, reply.call), ` ${reply.summary}`] : []));
  });
}

export function openEditor(parent: HTMLElement, code: string, fold: Fold, hooks: Hooks) {
  const signature = create("p", { className: "signature", lang: "en" });
  const handled = (action: () => void) => () => {
    action();
    return true;
  };
  parent.replaceChildren();
  const view = new EditorView({
    parent,
    doc: code,
    extensions: [
      pythonLanguage,
      syntaxHighlighting(HIGHLIGHTS),
      indentUnit.of("    "),
      indentOnInput(),
      history(),
      folding(fold),
      bracketMatching(),
      closeBrackets(),
      // Ahead of the completions, which would swallow Escape even while their list is not yet on show.
      Prec.highest(
        keymap.of([
          {
            key: "Escape",
            run: (view) => !currentCompletions(view.state).length && handled(() => view.scrollDOM.focus())(),
          },
        ]),
      ),
      // Enter stays a new line, so that a fast typist never gets a name they did not want.
      autocompletion({
        override: [completions, localCompletionSource],
        icons: false,
        selectOnOpen: false,
        interactionDelay: 0,
      }),
      signatureLine(signature),
      // Through the keymap, since a raw keydown fires twice while Hangul is being composed.
      keymap.of([
        { key: "Shift-Enter", run: handled(hooks.run) },
        { key: "Tab", run: complete },
        indentWithTab,
        ...closeBracketsKeymap,
        ...defaultKeymap,
        ...historyKeymap,
      ]),
      EditorView.contentAttributes.of({ "aria-label": say("editor"), tabindex: "-1" }),
      EditorView.updateListener.of(({ docChanged, state, transactions }) => {
        if (docChanged && !transactions.some((t) => t.annotation(fromOutside)))
          hooks.changed(state.doc.toString());
      }),
    ],
  });
  // Tab indents inside the editor, so the page's Tab stop is its frame: Enter goes in, and Escape comes out.
  Object.assign(view.scrollDOM, { tabIndex: 0, role: "group", ariaLabel: say("editorFrame") });
  parent.append(signature);
  return {
    isTyping: () => view.hasFocus,
    frame: view.scrollDOM,
    focus(place?: Place) {
      if (place) view.dispatch({ selection: { anchor: place.anchor, head: place.head } });
      if (place?.typed !== undefined) view.dispatch(view.state.replaceSelection(place.typed));
      if (place?.point) view.dispatch({ scrollIntoView: true });
      view.focus();
    },
    show(text: string) {
      if (text === view.state.doc.toString()) return;
      view.dispatch({
        changes: { from: 0, to: view.state.doc.length, insert: text },
        annotations: fromOutside.of(true),
      });
    },
    close: () => view.destroy(),
  };
}

export type Editor = ReturnType<typeof openEditor>;
