import type { ChainedCommands, Editor } from "@tiptap/core";
import {
  Bold,
  Heading2,
  Heading3,
  Italic,
  Link,
  List,
  ListOrdered,
  type LucideIcon,
  Quote,
  Redo2,
  Table,
  Undo2,
} from "lucide-react";

export interface Tool {
  label: string;
  icon?: LucideIcon;
  run: (chain: ChainedCommands, editor: Editor) => ChainedCommands;
  isOn?: (editor: Editor) => boolean;
}

const within =
  (name: string, attributes?: object) =>
  (editor: Editor): boolean =>
    editor.isActive(name, attributes);

/** Left as typed, "www.example.com" would be a path on our own site. */
function completeLink(typed: string): string {
  if (/^([a-z]+:|[/#?])/i.test(typed)) return typed;
  return /^[^/]+@/.test(typed) ? `mailto:${typed}` : `https://${typed}`;
}

function editLink(chain: ChainedCommands, editor: Editor): ChainedCommands {
  const typed = window.prompt("Link address (empty removes the link)", editor.getAttributes("link").href ?? "")?.trim();
  if (typed === undefined) return chain;
  if (!typed) return chain.extendMarkRange("link").unsetLink();
  const href = completeLink(typed);
  const hasText = !editor.state.selection.empty || editor.isActive("link");
  if (hasText) return chain.extendMarkRange("link").setLink({ href });
  return chain.insertContent({ type: "text", text: typed, marks: [{ type: "link", attrs: { href } }] });
}

export const TEXT_TOOLS: Tool[] = [
  {
    label: "Heading",
    icon: Heading2,
    run: (chain) => chain.toggleHeading({ level: 2 }),
    isOn: within("heading", { level: 2 }),
  },
  {
    label: "Subheading",
    icon: Heading3,
    run: (chain) => chain.toggleHeading({ level: 3 }),
    isOn: within("heading", { level: 3 }),
  },
  { label: "Bold", icon: Bold, run: (chain) => chain.toggleBold(), isOn: within("bold") },
  { label: "Italic", icon: Italic, run: (chain) => chain.toggleItalic(), isOn: within("italic") },
  { label: "Bulleted list", icon: List, run: (chain) => chain.toggleBulletList(), isOn: within("bulletList") },
  { label: "Numbered list", icon: ListOrdered, run: (chain) => chain.toggleOrderedList(), isOn: within("orderedList") },
  { label: "Quote", icon: Quote, run: (chain) => chain.toggleBlockquote(), isOn: within("blockquote") },
  { label: "Link", icon: Link, run: editLink, isOn: within("link") },
  { label: "Insert table", icon: Table, run: (chain) => chain.insertTable({ rows: 3, cols: 3, withHeaderRow: true }) },
  { label: "Undo", icon: Undo2, run: (chain) => chain.undo() },
  { label: "Redo", icon: Redo2, run: (chain) => chain.redo() },
];

export const TABLE_TOOLS: Tool[] = [
  { label: "Add row", run: (chain) => chain.addRowAfter() },
  { label: "Add column", run: (chain) => chain.addColumnAfter() },
  { label: "Remove row", run: (chain) => chain.deleteRow() },
  { label: "Remove column", run: (chain) => chain.deleteColumn() },
  { label: "Remove table", run: (chain) => chain.deleteTable() },
];
