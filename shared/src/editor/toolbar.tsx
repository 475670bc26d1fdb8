import type { Editor } from "@tiptap/core";
import { CodeXml, ImagePlus } from "lucide-react";
import { type ReactNode, useRef, useState } from "react";
import { MAX_IMAGE_BYTES } from "../domain/limits.ts";
import { TABLE_TOOLS, TEXT_TOOLS, type Tool } from "./tools.ts";

export interface UploadedImage {
  url: string;
  width: number | null;
  height: number | null;
}

interface Props {
  editor: Editor;
  uploadImage: (file: File) => Promise<UploadedImage>;
  showsSource: boolean;
  onToggleSource: () => void;
  disabled: boolean;
}

export function Toolbar({ editor, uploadImage, showsSource, onToggleSource, disabled }: Props): ReactNode {
  const picker = useRef<HTMLInputElement>(null);
  const [status, setStatus] = useState("");
  const locked = disabled || showsSource;

  async function insertImage(file: File): Promise<void> {
    if (file.size > MAX_IMAGE_BYTES) return setStatus("An image can be at most 10 MB.");
    setStatus("Uploading...");
    try {
      const { url, width, height } = await uploadImage(file);
      const alt = window.prompt("Describe the image for people who cannot see it") ?? "";
      editor
        .chain()
        .focus()
        .setImage({ src: url, alt, width: width ?? undefined, height: height ?? undefined })
        .run();
      setStatus("");
    } catch (error) {
      setStatus(`The image was not uploaded. ${error instanceof Error ? error.message : ""}`);
    }
  }

  const button = ({ label, icon: Icon, run, isOn }: Tool): ReactNode => (
    <button
      key={label}
      type="button"
      title={label}
      aria-label={label}
      aria-pressed={isOn?.(editor)}
      disabled={locked}
      onClick={() => run(editor.chain().focus(), editor).run()}
    >
      {Icon ? <Icon /> : label}
    </button>
  );

  return (
    <div className="tools">
      {TEXT_TOOLS.map(button)}
      <button
        type="button"
        title="Insert image"
        aria-label="Insert image"
        disabled={locked}
        onClick={() => picker.current?.click()}
      >
        <ImagePlus />
      </button>
      <input
        ref={picker}
        type="file"
        accept="image/jpeg,image/png,image/webp,image/gif,image/avif"
        hidden
        onChange={({ target }) => {
          const file = target.files?.[0];
          if (file) void insertImage(file);
          target.value = "";
        }}
      />
      <button
        type="button"
        title="HTML source"
        aria-label="HTML source"
        aria-pressed={showsSource}
        onClick={onToggleSource}
      >
        <CodeXml />
      </button>
      {editor.isActive("table") && TABLE_TOOLS.map(button)}
      <span role="status">{status}</span>
    </div>
  );
}
