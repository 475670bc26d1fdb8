import { useQueryParams } from "@strapi/strapi/admin";
import { useEffect } from "react";
import { useParams } from "react-router-dom";

const LOCALE = "plugins[i18n][locale]";

/** Strapi would add it a moment after the form has opened, and start the form afresh without what had been typed. */
export function nameLocaleInAddress(): void {
  const address = new URL(location.href);
  if (!/\/api::(blog-post|meta-tag|page|footer)\./.test(address.pathname) || address.searchParams.has(LOCALE)) return;
  address.searchParams.set(LOCALE, "en");
  history.replaceState(history.state, "", address);
}

export function useLocale(): [locale: string, choose: (locale: string) => void] {
  const [{ query }, setQuery] = useQueryParams<{ plugins?: { i18n?: { locale?: string } } }>();
  return [query.plugins?.i18n?.locale ?? "en", (locale) => setQuery({ plugins: { i18n: { locale } } }, "push", true)];
}

/** Strapi opens a new entry in the last locale used, where it would be refused only once it had all been typed. */
export function StartInEnglish(): null {
  const [locale, choose] = useLocale();
  const isAstray = useParams().id === "create" && locale !== "en";
  useEffect(() => {
    if (isAstray) choose("en");
  });
  return null;
}
