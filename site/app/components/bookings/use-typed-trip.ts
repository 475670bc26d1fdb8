import { type RefObject, useCallback, useEffect, useRef, useState } from "react";
import type { Trip } from "~/shell/typed-trip.ts";
import { pickTrip } from "~/shell/typed-trip.ts";

/** Follows what is in a booking form. Give the form `form` as its ref, and `readFields` as its `onChange`. */
export function useTypedTrip(start: Trip): { form: RefObject<HTMLFormElement>; trip: Trip; readFields: () => void } {
  const form = useRef<HTMLFormElement>(null);
  const [trip, setTrip] = useState(start);
  const readFields = useCallback(() => {
    if (form.current) setTrip(pickTrip(Object.fromEntries(new FormData(form.current))));
  }, []);
  // On a slow phone, people start typing before the script arrives.
  useEffect(readFields, [readFields]);
  return { form, trip, readFields };
}

/** Sending the form as a visitor saves it and leads to the login, which the header's plain link would not. */
export function useLoginByForm(form: RefObject<HTMLFormElement>): void {
  useEffect(() => {
    const loginByForm = (event: MouseEvent): void => {
      if (!(event.target instanceof Element && event.target.closest("header a.login"))) return;
      event.preventDefault();
      form.current?.requestSubmit();
    };
    document.addEventListener("click", loginByForm);
    return () => document.removeEventListener("click", loginByForm);
  }, [form]);
}
