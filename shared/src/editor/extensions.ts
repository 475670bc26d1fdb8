import type { Extensions } from "@tiptap/core";
import { Image } from "@tiptap/extension-image";
import { Table, TableKit } from "@tiptap/extension-table";
import { StarterKit } from "@tiptap/starter-kit";
import { CursorAfterImage } from "./cursor-after-image.ts";

/** What the editor understands. Anything else is dropped by an edit, so both admins must use this one list. */
export const EXTENSIONS: Extensions = [
  StarterKit.configure({ link: { openOnClick: false, HTMLAttributes: { target: null, rel: null } } }),
  Image,
  CursorAfterImage,
  TableKit.configure({ table: false }),
  // The stock table writes inline widths, which the site's Content-Security-Policy forbids.
  Table.extend({ renderHTML: () => ["table", ["tbody", 0]] }),
];
