import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { type ChangeEvent, type ReactNode, useContext, useState } from "react";
import { FormStateContext, InputField, TextareaField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { TranslationsNote } from "~/routes/admin/content/blog/translations-note.tsx";
import type { MetaTag, MetaTagFields } from "~/server/cms/meta-tags.server.ts";
import type { TaggedPage } from "~/server/cms/tagged-pages.server.ts";
import { useRootData } from "~/shell/root-data.ts";

const previewStyles: SystemStyleObject = {
  p: "4",
  bg: "page",
  border: "1px solid {colors.line}",
  borderRadius: "md",
  "& figcaption": { fontSize: "xs", fontWeight: "600", mb: "2" },
  "& .title": { color: "#1a0dab", fontSize: "lg", lineHeight: "1.3" },
};

/** Roughly where search engines cut text off. */
function clip(text: string, length: number): string {
  const characters = [...text];
  return characters.length > length ? `${characters.slice(0, length).join("")}…` : text;
}

function SearchResult({ typed }: { typed: Partial<MetaTagFields> }): ReactNode {
  const { pagePath = "", title, description } = { ...useContext(FormStateContext).values, ...typed };
  return (
    <Box as="figure" className="wide" css={previewStyles}>
      <figcaption>Search result preview</figcaption>
      <p className="muted">{useRootData().siteUrl + pagePath}</p>
      <p className="title">{clip(title || "(The page's own title)", 60)}</p>
      <p className="muted">{clip(description || "(The page's own description)", 160)}</p>
      {pagePath.startsWith("/blog/") && <p className="muted">A post's own title, excerpt and image win over these.</p>}
      {/^\/drivers-in\/[:{]/.test(pagePath) && (
        <p className="muted">{"Write {city} where each city's name should go."}</p>
      )}
    </Box>
  );
}

export function MetaTagDialog({ tag, pages }: { tag?: MetaTag; pages: TaggedPage[] }): ReactNode {
  const [typed, setTyped] = useState<Partial<MetaTagFields>>({});
  const { updatedAt, ...values }: Partial<MetaTag> = tag ?? {};
  const onChange = ({ target }: ChangeEvent<HTMLInputElement | HTMLTextAreaElement>): void =>
    setTyped((before) => ({ ...before, [target.name]: target.value }));
  return (
    <FormDialog title={tag ? "Edit Meta Tag" : "Create Meta Tag"} size="lg" values={values} version={updatedAt}>
      <InputField
        name="pagePath"
        label="Page Path"
        hint="Such as /drivers, /blog/:postId or /book/:driverId."
        list="paths"
        autoComplete="off"
        onChange={onChange}
        required
      />
      <datalist id="paths">
        {pages.map(({ path, name }) => (
          <option key={path} value={path} label={name} />
        ))}
      </datalist>
      <InputField name="title" label="Title" maxLength={MAX_LENGTH.title} onChange={onChange} />
      <TextareaField
        wide
        name="description"
        label="Description"
        rows={2}
        maxLength={MAX_LENGTH.summary}
        onChange={onChange}
      />
      <SearchResult typed={typed} />
      <InputField name="keywords" label="Keywords" hint="Separated by commas." maxLength={MAX_LENGTH.summary} />
      <InputField
        name="ogTitle"
        label="Sharing Title"
        hint="For WhatsApp and social sites."
        maxLength={MAX_LENGTH.title}
      />
      <TextareaField name="ogDescription" label="Sharing Description" rows={2} maxLength={MAX_LENGTH.summary} />
      <InputField name="ogImageUrl" label="Sharing Image URL" hint="An https address, or an upload's path." />
      {tag && <TranslationsNote type="meta-tag" id={tag.id} />}
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Meta Tag</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
