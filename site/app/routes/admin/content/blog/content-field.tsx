import { type ComponentProps, lazy, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { Field, Textarea } from "~/components/forms/field.tsx";

const RichText = lazy(() => import("./rich-text.tsx"));

type Control = Parameters<ComponentProps<typeof Field>["children"]>[0];

/** The rich-text editor, and a plain box of HTML until it has loaded or when there is no JavaScript. */
function ContentControl({ defaultValue, ...control }: Control): ReactNode {
  const plain = useRef<HTMLTextAreaElement>(null);
  const [html, setHtml] = useState<string>();
  useEffect(() => setHtml((current) => current ?? plain.current?.value), []);
  if (html === undefined) return <Textarea ref={plain} rows={12} defaultValue={defaultValue} {...control} />;
  return (
    <Suspense
      fallback={<Textarea rows={12} value={html} onChange={({ target }) => setHtml(target.value)} {...control} />}
    >
      <input type="hidden" name={control.name} value={html} />
      <RichText value={html} onChange={setHtml} />
    </Suspense>
  );
}

function wordsOf(html: string): string {
  return html.replace(/(<[^>]*>|&nbsp;|\s)+/g, " ").trim() || html;
}

export function ContentField(): ReactNode {
  return (
    <Field wide name="content" label="Content" describe={wordsOf}>
      {(control) => <ContentControl {...control} />}
    </Field>
  );
}
