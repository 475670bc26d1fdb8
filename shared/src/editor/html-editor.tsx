import { EditorContent, useEditor } from "@tiptap/react";
import { type ReactNode, useEffect, useRef, useState } from "react";
import { EXTENSIONS } from "./extensions.ts";
import { Toolbar, type UploadedImage } from "./toolbar.tsx";

export { EDITOR_STYLES } from "./styles.ts";
export type { UploadedImage };

interface Props {
  label: string;
  value: string;
  /** Called only for a real edit, so content that nobody touched is saved byte for byte. */
  onChange: (html: string) => void;
  uploadImage: (file: File) => Promise<UploadedImage>;
  disabled?: boolean;
}

/** The rich-text editor of both admins. */
export function HtmlEditor({ label, value, onChange, uploadImage, disabled = false }: Props): ReactNode {
  const [showsSource, setShowsSource] = useState(false);
  const shown = useRef(value);
  const [initialContent] = useState(value);
  const editor = useEditor({
    extensions: EXTENSIONS,
    content: initialContent,
    injectCSS: false,
    shouldRerenderOnTransaction: true,
    editorProps: { attributes: { role: "textbox", "aria-multiline": "true", "aria-label": label } },
    onUpdate({ editor, transaction }) {
      // Tiptap also tidies the document by itself, for instance by adding a last paragraph on focus.
      if (!transaction.docChanged) return;
      shown.current = editor.isEmpty ? "" : editor.getHTML().replace(/<p><\/p>$/, "");
      onChange(shown.current);
    },
  });

  useEffect(() => editor.setEditable(!disabled, false), [editor, disabled]);
  useEffect(() => {
    if (showsSource || value === shown.current) return;
    shown.current = value;
    editor.commands.setContent(value, { emitUpdate: false });
  }, [editor, value, showsSource]);

  return (
    <div className="html-editor">
      <Toolbar
        {...{ editor, uploadImage, showsSource, disabled }}
        onToggleSource={() => setShowsSource(!showsSource)}
      />
      {showsSource && (
        <textarea
          aria-label={`${label} as HTML`}
          value={value}
          disabled={disabled}
          onChange={({ target }) => onChange(target.value)}
        />
      )}
      <EditorContent editor={editor} hidden={showsSource} />
    </div>
  );
}
