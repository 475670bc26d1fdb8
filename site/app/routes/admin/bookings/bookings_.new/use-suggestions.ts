import { useSafeLayoutEffect } from "@chakra-ui/react";
import { type FormEvent, type RefObject, useRef } from "react";
import type { Fields } from "~/server/forms/read-form.server.ts";

/** Those that are a caller's own, and so go when a repeated booking is given another number. */
const PERSONAL = ["contactName", "contactEmail"];

function setValues(form: HTMLFormElement | null, fields: [string, string | undefined][]): void {
  for (const [name, value = ""] of fields) {
    const control = form?.elements.namedItem(name);
    if (control && "value" in control) control.value = value;
  }
}

/**
 * Puts suggestions in the fields that nobody has filled in, and takes them out again when others come. `given` names
 * the fields that the form opened with. Call `noteChange` on its every change.
 */
export function useSuggestions(
  form: RefObject<HTMLFormElement>,
  suggested: Fields | undefined,
  given: string[],
  afterFilling: () => void,
): { noteChange: (change: FormEvent) => void; fillIn: (fields: Fields) => void } {
  const filledIn = useRef(new Set(given));
  const borrowed = useRef(new Set(PERSONAL.filter((name) => given.includes(name))));
  const applied = useRef(suggested);
  // Before it is painted, so that the form never looks ready with the old price.
  useSafeLayoutEffect(() => {
    if (!suggested || suggested === applied.current) return;
    const earlier = applied.current;
    applied.current = suggested;
    const shown = new FormData(form.current ?? undefined);
    // What was typed before the script arrived sent no change.
    const isUntouched = (name: string): boolean =>
      !filledIn.current.has(name) && (!earlier || shown.get(name) === earlier[name]);
    setValues(
      form.current,
      Object.entries(suggested).filter(([name]) => isUntouched(name)),
    );
    afterFilling();
  }, [form, suggested, afterFilling]);

  return {
    noteChange({ target }) {
      const name = "name" in target ? String(target.name) : "";
      borrowed.current.delete(name);
      for (const each of name === "phone" ? borrowed.current : []) {
        borrowed.current.delete(each);
        filledIn.current.delete(each);
        setValues(form.current, [[each, applied.current?.[each]]]);
      }
      // A time that was chosen belongs to the day that was on show, and the other way round.
      for (const each of ["date", "startTime"].includes(name) ? ["date", "startTime"] : [name])
        filledIn.current.add(each);
    },
    fillIn(fields) {
      for (const name of Object.keys(fields)) filledIn.current.add(name);
      setValues(form.current, Object.entries(fields));
      afterFilling();
    },
  };
}
