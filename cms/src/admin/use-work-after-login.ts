import { useForm, useNotification } from "@strapi/strapi/admin";
import { useEffect } from "react";
import { useLocation } from "react-router-dom";
import type { Work } from "./merge-work.ts";
import { useLocale } from "./start-in-english.ts";
import { saves } from "./versioned-saves.ts";

/** Keeps the form's work in this tab when the login ends, and hands it back when the form opens again. */
export function useWorkAfterLogin(readWork: () => Work, restore: (work: Work) => void): void {
  const [locale] = useLocale();
  const key = `unsaved:${useLocation().pathname} ${locale}`;
  const isModified = useForm("useWorkAfterLogin", (form) => form.modified);
  const { toggleNotification } = useNotification();

  useEffect(() => {
    const keep = (): void => sessionStorage.setItem(key, JSON.stringify(readWork()));
    const listening = new AbortController();
    saves.addEventListener("logged-out", keep, listening);
    if (isModified) saves.addEventListener("login-lost", keep, listening);
    return () => listening.abort();
  }, [key, readWork, isModified]);

  useEffect(() => {
    const kept = sessionStorage.getItem(key);
    if (!kept) return;
    sessionStorage.removeItem(key);
    restore(JSON.parse(kept));
    const message = "Your login ended before this was saved. What you typed is back in the form.";
    toggleNotification({ type: "warning", message, blockTransition: true });
  }, [key, restore, toggleNotification]);
}
