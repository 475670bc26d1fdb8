interface Field {
  name: string;
  hint?: unknown;
  disabled?: boolean;
}

interface EditView {
  /** Its fields are in rows, and those in panels. */
  layout: { settings: { displayName?: string }; layout: Field[][][] };
  query?: { plugins?: { i18n?: { locale?: string } } };
}

/** What a translation does with a field, where that differs from the English. Null leaves the field out. */
const HINTS: Record<string, Record<string, string | null>> = {
  "Blog Post": {
    title: "The address and the publish date are those of the English post. An empty field shows the English.",
    slug: null,
    publish_date: null,
    category: "The English category, in this language.",
    tags: "The English tags, in this language and in the same order.",
  },
  Page: {
    title: "The path, and the place in the menu and the footer, are those of the English page.",
    path: null,
    inMenu: null,
    inFooter: null,
    blocks: "With none, readers get the English page.",
  },
  "Meta Tag": {
    page_path: "Change it in the English entry.",
    title: "Empty means the page's own title in this language.",
  },
};

/** Fits the edit form of a page, a post or a meta tag to a translation, which has only words of its own. */
export function fitFormToTranslation(view: EditView): EditView {
  const { layout, query } = view;
  const hints = HINTS[layout.settings.displayName ?? ""];
  if (!hints || (query?.plugins?.i18n?.locale ?? "en") === "en") return view;
  const panels = layout.layout.map((rows) =>
    rows
      .map((row) =>
        row
          .filter(({ name }) => hints[name] !== null)
          .map((field) => ({
            ...field,
            hint: hints[field.name] ?? field.hint,
            disabled: field.disabled || field.name === "page_path",
          })),
      )
      .filter((row) => row.length > 0),
  );
  return { ...view, layout: { ...layout, layout: panels } };
}
