import { Heading } from "@chakra-ui/react";
import {
  LANGUAGE_NAMES,
  type Language,
  PSEUDO_LANGUAGE,
  TRANSLATED_LANGUAGES,
} from "@drivesaathi/shared/i18n/languages";
import type { ReactNode } from "react";
import type { Option } from "~/components/forms/field.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";

const OPTIONS = TRANSLATED_LANGUAGES.map((language): Option => [language, LANGUAGE_NAMES[language].english]);

/** Undefined, which keeps them, for a form that had no such ticks. One with none ticked sends only `listsLanguages`. */
export function languagesIn({ languages, listsLanguages }: Fields): Language[] | undefined {
  if (languages) return languages.split(",") as Language[];
  return listsLanguages ? [] : undefined;
}

export function LanguageFields({ languages, texting }: { languages: Language[]; texting: boolean }): ReactNode {
  return (
    <>
      <Heading size="md">Languages</Heading>
      <p className="wide muted">
        Customers and drivers can choose among these for their pages and messages. The translations are machine-made,
        and no native speaker has checked them, so have someone read a language before you offer it.
        {texting && " Texts go in English until you have registered that language's templates."}
      </p>
      <input type="hidden" name="listsLanguages" value="true" />
      <TickGroup name="languages" legend="Offered Beside English" options={OPTIONS} />
      {languages.includes(PSEUDO_LANGUAGE) && <input type="hidden" name="languages" value={PSEUDO_LANGUAGE} />}
    </>
  );
}
