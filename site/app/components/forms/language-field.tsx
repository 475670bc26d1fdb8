import { LANGUAGE_NAMES, type Language } from "@drivesaathi/shared/i18n/languages";
import type { ReactNode } from "react";
import { useRootData } from "~/shell/root-data.ts";
import { type Option, SelectField } from "./field.tsx";

interface Props {
  label: string;
  hint?: string;
  /** What choosing none means. */
  unset: string;
  /** It stays on the list even if the firm has dropped it, so that saving the form does not lose it. */
  stored?: Language | null;
}

/** For staff, to set someone else's language. */
export function LanguageField({ label, hint, unset, stored }: Props): ReactNode {
  const { languages } = useRootData().firm;
  if (languages.length === 0) return null;
  const listed = new Set<Language>(["en", ...languages, stored ?? "en"]);
  const options = [...listed].map((language): Option => [language, LANGUAGE_NAMES[language].english]);
  return <SelectField wide name="language" label={label} hint={hint} options={[["", unset], ...options]} />;
}
