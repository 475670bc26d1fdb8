import { EDITOR_STYLES, HtmlEditor, type UploadedImage } from "@drivesaathi/shared/editor";
import { Field } from "@strapi/design-system";
import { useFetchClient, useField } from "@strapi/strapi/admin";
import type { ReactNode } from "react";
import { styled } from "styled-components";

const Frame = styled.div(({ theme: { colors } }) => ({
  ...EDITOR_STYLES,
  "--editor-line": colors.neutral200,
  "--editor-paper": colors.neutral0,
  "--editor-tint": colors.neutral100,
  "--editor-accent": colors.primary600,
  color: colors.neutral800,
  fontSize: "16px",
}));

export function HtmlInput({ name, label, disabled }: { name: string; label: string; disabled?: boolean }): ReactNode {
  const field = useField<string | null>(name);
  const { post } = useFetchClient();

  async function uploadImage(file: File): Promise<UploadedImage> {
    const body = new FormData();
    body.append("files", file);
    const [image] = (await post<UploadedImage[]>("/upload", body)).data;
    if (!image) throw new Error("Strapi stored no image.");
    return image;
  }

  return (
    <Field.Root name={name} error={field.error}>
      <Field.Label>{label}</Field.Label>
      <Frame>
        <HtmlEditor
          label={label}
          value={field.value ?? ""}
          onChange={(html) => field.onChange(name, html)}
          uploadImage={uploadImage}
          disabled={disabled}
        />
      </Frame>
      <Field.Error />
    </Field.Root>
  );
}
