import { lazy, type ReactNode, Suspense, useEffect, useRef, useState } from "react";
import { Field, Textarea } from "~/components/field.tsx";

const RichText = lazy(() => import("./rich-text.tsx"));

/** The rich-text editor, and a plain box of HTML until it has loaded or when there is no JavaScript. */
export function ContentField(): ReactNode {
  const plain = useRef<HTMLTextAreaElement>(null);
  const [html, setHtml] = useState<string>();
  useEffect(() => setHtml((current) => current ?? plain.current?.value), []);
  return (
    <Field wide name="content" label="Content">
      {({ defaultValue, ...control }) =>
        html === undefined ? (
          <Textarea ref={plain} rows={12} defaultValue={defaultValue} {...control} />
        ) : (
          <Suspense
            fallback={<Textarea rows={12} value={html} onChange={({ target }) => setHtml(target.value)} {...control} />}
          >
            <input type="hidden" name={control.name} value={html} />
            <RichText value={html} onChange={setHtml} />
          </Suspense>
        )
      }
    </Field>
  );
}
