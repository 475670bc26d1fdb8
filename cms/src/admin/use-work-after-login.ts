import { useNotification } from "@strapi/strapi/admin";
import { useEffect, useState } from "react";
import type { Work } from "./merge-work.ts";
import { saves } from "./versioned-saves.ts";

/** Keeps the form's work in this tab when a save meets an ended login, and hands it back when the form opens again. */
export function useWorkAfterLogin(readWork: () => Work, restore: (work: Work) => void): void {
  const [key] = useState(`unsaved:${location.pathname}`);
  const { toggleNotification } = useNotification();

  useEffect(() => {
    const keep = (): void => sessionStorage.setItem(key, JSON.stringify(readWork()));
    saves.addEventListener("logged-out", keep);
    return () => saves.removeEventListener("logged-out", keep);
  }, [key, readWork]);

  useEffect(() => {
    const kept = sessionStorage.getItem(key);
    if (!kept) return;
    sessionStorage.removeItem(key);
    restore(JSON.parse(kept));
    const message = "Your login ended before this was saved. What you typed is back in the form.";
    toggleNotification({ type: "warning", message, blockTransition: true });
  }, [key, restore, toggleNotification]);
}
