// Blanks in the editor: each is marked, and a cursor put on one selects it, so that typing replaces it.
import { EditorState, StateEffect } from "@codemirror/state";
import { Decoration, EditorView, MatchDecorator } from "@codemirror/view";
import { BLANK } from "./blanks";

const marks = new MatchDecorator({ regexp: BLANK, decoration: Decoration.mark({ class: "blank" }) });
const marked = new WeakSet<EditorView>();

function blankAtCursor({ doc, selection: { main } }: Pick<EditorState, "doc" | "selection">) {
  const { from, text } = doc.lineAt(main.head);
  const starts = [...text.matchAll(BLANK)].map(({ index }) => from + index);
  const anchor = starts.find((start) => main.empty && start <= main.head && main.head <= start + 3);
  return anchor === undefined ? undefined : { anchor, head: anchor + 3 };
}

const selectOnClick = EditorState.transactionFilter.of((change) => {
  const selection =
    change.isUserEvent("select.pointer") &&
    blankAtCursor({ doc: change.newDoc, selection: change.newSelection });
  return selection ? [change, { selection }] : change;
});

export function markBlanks(holder: HTMLElement) {
  const view = EditorView.findFromDOM(holder);
  if (!view || marked.has(view)) return;
  marked.add(view);
  view.dispatch({
    effects: StateEffect.appendConfig.of([
      EditorView.decorations.of((v) => marks.createDeco(v)),
      selectOnClick,
    ]),
    selection: blankAtCursor(view.state),
  });
}
