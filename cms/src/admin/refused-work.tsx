import { unstable_useContentManagerContext as useContentManager, useForm } from "@strapi/strapi/admin";
import { type ReactNode, useCallback, useEffect, useState } from "react";
import { type Change, mergeWork, type Values, type Work } from "./merge-work.ts";
import { TheirChanges } from "./their-changes.tsx";
import { useWorkAfterLogin } from "./use-work-after-login.ts";
import { saves } from "./versioned-saves.ts";

/** By the form's address, as Strapi takes down the form of a new translation while it loads that again. */
const refusedAt = new Map<string, Work>();

/** After a refused save, Strapi loads the entry again. This puts what was typed back into the form. */
export function RefusedWork(): ReactNode {
  const stored = useForm("RefusedWork", (form) => form.initialValues as Values);
  const getValues = useForm("RefusedWork", (form) => form.getValues as () => Values);
  const setValues = useForm("RefusedWork", (form) => form.setValues);
  const { layout } = useContentManager().layout.edit;
  const [refused, setRefused] = useState(refusedAt.get(location.href));
  const [changes, setChanges] = useState<Change[]>([]);
  const readWork = useCallback((): Work => ({ opened: stored, typed: getValues() }), [stored, getValues]);

  useWorkAfterLogin(readWork, setRefused);

  useEffect(() => {
    const listening = new AbortController();
    saves.addEventListener("answered", () => setRefused(undefined), listening);
    function keep(): void {
      const work = readWork();
      refusedAt.set(location.href, work);
      setRefused(work);
    }
    saves.addEventListener("stale", keep, listening);
    return () => listening.abort();
  }, [readWork]);

  useEffect(() => {
    if (!refused || refused.opened === stored) return;
    const merged = mergeWork(refused, stored, layout.flat(2));
    setValues(merged.values);
    setChanges(merged.changes);
    refusedAt.clear();
    setRefused(undefined);
  }, [refused, stored, layout, setValues]);

  return <TheirChanges changes={changes} onClose={() => setChanges([])} />;
}
