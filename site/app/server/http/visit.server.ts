import type { LoaderFunctionArgs } from "@remix-run/node";

/** The arguments of any loader or action. */
export type Visit = Pick<LoaderFunctionArgs, "request" | "context">;

/** The loaders of one page share a context, so they can share one call to a back end. */
export function oncePerVisit<Value>(load: (visit: Visit) => Promise<Value>): (visit: Visit) => Promise<Value> {
  const loaded = new WeakMap<Visit["context"], Promise<Value>>();
  return (visit) => {
    const value = loaded.get(visit.context) ?? load(visit);
    loaded.set(visit.context, value);
    return value;
  };
}
