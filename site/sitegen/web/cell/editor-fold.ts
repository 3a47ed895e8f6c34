// Hides the folded end of a cell in the editor.
import { StateEffect, StateField } from "@codemirror/state";
import { Decoration, EditorView, ViewPlugin } from "@codemirror/view";
import { type Fold, foldStart } from "./fold";

const setOpen = StateEffect.define<boolean>();
const hidden = Decoration.replace({ block: true });

/** The fold opens when the cursor or a selection enters it, so that nothing is edited unseen. */
export function folding(fold: Fold) {
  const isOpen = StateField.define<boolean>({
    create: () => fold.isOpen,
    update(open, { effects, selection, newDoc }) {
      const asked = effects.find((effect) => effect.is(setOpen));
      if (asked) return asked.value;
      return open || (selection?.main.to ?? -1) >= (foldStart(newDoc.toString()) ?? Infinity);
    },
  });
  const decorations = EditorView.decorations.compute([isOpen, "doc"], (state) => {
    const start = state.field(isOpen) ? undefined : foldStart(state.doc.toString());
    return start ? Decoration.set(hidden.range(start, state.doc.length)) : Decoration.none;
  });
  const followButton = ViewPlugin.define((view) => {
    const follow = () => {
      if (fold.isOpen === view.state.field(isOpen)) return;
      view.dispatch({ effects: setOpen.of(fold.isOpen), selection: fold.isOpen ? undefined : { anchor: 0 } });
    };
    fold.addEventListener("toggle", follow);
    return {
      update: () => fold.toggle(view.state.field(isOpen)),
      destroy: () => fold.removeEventListener("toggle", follow),
    };
  });
  return [isOpen, decorations, followButton];
}
