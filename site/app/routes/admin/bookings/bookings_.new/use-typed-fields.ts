import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import type { Fields } from "~/server/forms/read-form.server.ts";

/** A form's fields as its action would read them. */
export function fieldsOf(form: HTMLFormElement): Fields {
  const data = new FormData(form);
  return Object.fromEntries([...data.keys()].map((name) => [name, data.getAll(name).join(",")]));
}

/** Follows all of a form's fields. Give the form `form` as its ref, and call `readFields` on its every change. */
export function useTypedFields(sent: Fields): {
  form: RefObject<HTMLFormElement>;
  typed: Fields;
  readFields: () => void;
} {
  const form = useRef<HTMLFormElement>(null);
  const [typed, setTyped] = useState(sent);
  const readFields = useCallback(() => {
    if (form.current) setTyped(fieldsOf(form.current));
  }, []);
  // People start typing before the script arrives.
  useEffect(readFields, [readFields]);
  return { form, typed, readFields };
}
