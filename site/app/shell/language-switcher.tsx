import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { LANGUAGE_NAMES, type Language, languageTag } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useLocation } from "@remix-run/react";
import { Languages } from "lucide-react";
import type { ReactNode } from "react";
import { buttonLook } from "~/theme/recipes.ts";
import { useRootData } from "./root-data.ts";
import { useSay } from "./use-say.ts";

/** A form and not links, because choosing also changes the language of the person's messages. */
export function LanguageForm(): ReactNode {
  const { firm, language: current } = useRootData();
  const { pathname, search } = useLocation();
  const offered: Language[] = ["en", ...firm.languages];
  return (
    <form method="post" action="/language">
      <input type="hidden" name="returnTo" value={pathname + search} />
      {offered.map((language) => (
        <button
          key={language}
          type="submit"
          name="language"
          value={language}
          lang={languageTag(language)}
          aria-current={language === current || undefined}
        >
          {LANGUAGE_NAMES[language].own}
        </button>
      ))}
    </form>
  );
}

const styles: SystemStyleObject = {
  position: "relative",
  flexShrink: 0,
  lg: { order: 1 },
  "& :is(summary, button)": { ...buttonLook("ghost"), px: "2", whiteSpace: "nowrap" },
  "& summary::-webkit-details-marker": { display: "none" },
  "& summary svg": { fontSize: "lg" },
  "& summary [lang]": { display: { base: "none", sm: "inline", lg: "none" } },
  "& form": { layerStyle: "card", boxShadow: "raised", position: "absolute", right: 0, top: "100%", zIndex: 1, p: "2" },
  "& button": { w: "8rem", justifyContent: "flex-start" },
  "& [aria-current]": { bg: "brand.soft" },
};

export function LanguageSwitcher(): ReactNode {
  const say = useSay();
  const { firm, language } = useRootData();
  if (firm.languages.length === 0) return null;
  return (
    <Box as="details" data-languages css={styles}>
      <summary>
        <Languages />
        <span className="sr-only">{say(phrase("common.language"))}</span>{" "}
        <span lang={languageTag(language)}>{LANGUAGE_NAMES[language].own}</span>
      </summary>
      <LanguageForm />
    </Box>
  );
}
