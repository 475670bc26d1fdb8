import { Extension } from "@tiptap/core";
import type { Node } from "@tiptap/pm/model";
import { NodeSelection, Plugin, TextSelection } from "@tiptap/pm/state";

function holds(document: Node, wanted: Node): boolean {
  let isFound = false;
  document.descendants((node) => {
    isFound ||= node === wanted;
  });
  return isFound;
}

/** An image that was just inserted or pasted is left selected, so the next key would replace it. */
export const CursorAfterImage = Extension.create({
  name: "cursorAfterImage",
  addProseMirrorPlugins: () => [
    new Plugin({
      appendTransaction(_transactions, before, { selection, schema, tr }) {
        const isOnImage = selection instanceof NodeSelection && selection.node.type.name === "image";
        if (!isOnImage || holds(before.doc, selection.node)) return null;
        if (!selection.$to.nodeAfter?.isTextblock) tr.insert(selection.to, schema.node("paragraph"));
        return tr.setSelection(TextSelection.create(tr.doc, selection.to + 1));
      },
    }),
  ],
});
