import { useHref } from "@remix-run/react";
import { useEffect, useState } from "react";

const PATIENCE_MS = 8000;

/**
 * What one of the site's JSON routes says, asked again whenever the address changes, and null if it could not say.
 * `first` answers the first address, and a new one, as after an action, has it asked again.
 * It is not a Remix fetcher, whose failure would replace the form.
 */
export function useAnswer<Answer>(to: string, first: Answer): { answer: Answer | null; isStale: boolean } {
  const address = useHref(to);
  const [known, setKnown] = useState({ address, first, answer: first as Answer | null });
  const isStale = known.address !== address || known.first !== first;
  useEffect(() => {
    if (!isStale) return;
    let isWanted = true;
    fetch(address, { redirect: "error", signal: AbortSignal.timeout(PATIENCE_MS) })
      .then((response): Promise<Answer> | null => (response.ok ? response.json() : null))
      .catch(() => null)
      .then((answer) => isWanted && setKnown({ address, first, answer }));
    return () => {
      isWanted = false;
    };
  }, [address, first, isStale]);
  return { answer: known.answer, isStale };
}

/** The address that asks about these of a form's fields. */
export function addressWith<Name extends string>(
  path: string,
  fields: Partial<Record<Name, string>>,
  names: readonly Name[],
): string {
  return `${path}?${new URLSearchParams(names.flatMap((name) => (fields[name] ? [[name, fields[name]]] : [])))}`;
}
