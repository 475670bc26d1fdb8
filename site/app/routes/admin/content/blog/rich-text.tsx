import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { EDITOR_STYLES, HtmlEditor, type UploadedImage } from "@drivesaathi/shared/editor";
import { type ReactNode, useRef } from "react";

const styles: SystemStyleObject = {
  ...EDITOR_STYLES,
  "--editor-line": "{colors.edge}",
  "--editor-paper": "white",
  "--editor-tint": "{colors.quiet}",
  "--editor-accent": "{colors.brand.link}",
};

async function uploadImage(file: File): Promise<UploadedImage> {
  const body = new FormData();
  body.append("image", file);
  const response = await fetch("/admin/images", { method: "POST", body });
  if (response.redirected) throw new Error("Please login again in another tab.");
  const reply = await response.json();
  if (!response.ok) throw new Error(reply.detail);
  return reply;
}

export default function RichText({ value, onChange }: { value: string; onChange: (html: string) => void }): ReactNode {
  const frame = useRef<HTMLDivElement>(null);
  function reportEdit(html: string): void {
    onChange(html);
    // Pasting and the toolbar raise no such event, and the form needs one to know that it has unsaved work.
    frame.current?.dispatchEvent(new Event("input", { bubbles: true }));
  }
  return (
    <Box ref={frame} css={styles}>
      <HtmlEditor label="Content" value={value} onChange={reportEdit} uploadImage={uploadImage} />
    </Box>
  );
}
