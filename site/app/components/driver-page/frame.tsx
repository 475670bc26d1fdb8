import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { pathIn } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { qrStyles } from "~/components/billing/qr-code.tsx";
import { formStyles } from "~/components/forms/field.tsx";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { LanguageForm } from "~/shell/language-switcher.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { useLanguage } from "~/shell/use-say.ts";
import { buttonLook, controlRecipe } from "~/theme/recipes.ts";
import scriptUrl from "./keep-going.ts?worker&url";
import { Say, useDriverSay, WithHindiContext } from "./words.tsx";

const row = { display: "flex", justifyContent: "space-between", alignItems: "center", gap: "3" } as const;

/** All the styles of all the driver's pages, as their script swaps one page's markup for another's. */
const styles: SystemStyleObject = {
  display: "grid",
  gap: "4",
  maxW: "30rem",
  mx: "auto",
  p: "4",
  fontSize: "lg",
  "& > *": { minW: "0" },
  "&[aria-busy]": { opacity: 0.6 },
  "& header": row,
  "& header a": { ...buttonLook("outline"), flexShrink: 0, py: "1", fontSize: "md" },
  "& h1": { fontSize: "xl", fontWeight: "800", color: "brand.solid" },
  "& h2": { fontSize: "xl", fontWeight: "700" },
  "& section": { display: "grid", gap: "3" },
  "& :is(button, summary, label, p, header a, .amounts dt, .state) [lang]": { display: "block" },
  "& .muted": { fontSize: "md" },
  "& form": { ...formStyles, "& .field > label": { display: "block", mb: "1", fontSize: "md", fontWeight: "600" } },
  "& input": { ...controlRecipe.base, minH: "3.25rem" },
  "& :is(button, summary)": { ...buttonLook("outline", "lg"), w: "100%", py: "2" },
  "& button.next": buttonLook("surface", "lg"),
  "& button.small": { ...buttonLook("outline"), w: "auto", py: "1", fontSize: "md" },
  "& details[open] > summary": { mb: "3" },
  "& .notice": { px: "4", py: "3", borderRadius: "md", fontWeight: "600", bg: "brand.soft", color: "brand.solid" },
  "& .warning": { bg: "accent.soft", color: "accent.ink" },
  "& .danger": { bg: "danger.soft", color: "danger.solid" },
  "& [data-trouble]": { position: "fixed", inset: "0 0 auto", zIndex: 1, borderRadius: "0", textAlign: "center" },
  "& .row": { ...row, "& > :is(form, b)": { flexShrink: 0 } },
  "& .card": { layerStyle: "card", p: "4" },
  "& .details dt": { color: "muted", fontSize: "sm", "&:not(:first-of-type)": { mt: "3" } },
  "& .details dd": { ...row, fontWeight: "600", whiteSpace: "pre-line" },
  "& .details dd a": { ...buttonLook("outline"), flexShrink: 0, fontSize: "md" },
  "& .amounts > div": {
    ...row,
    py: "2",
    "& dt": { fontSize: "md" },
    "& dd": { fontWeight: "700", whiteSpace: "nowrap" },
  },
  "& .amounts > .sum": { borderTop: "1px solid {colors.line}", fontWeight: "700", "& dd": { fontSize: "1.5rem" } },
  "& .due": { ...row, fontWeight: "600", "& b": { fontSize: "2rem", whiteSpace: "nowrap" } },
  "& .job": { ...row, "& b": { fontSize: "xl" }, "& > div": { minW: "0" }, "& p": { lineClamp: 2 } },
  "& .state": { flexShrink: 0, px: "3", py: "1", fontSize: "sm", textAlign: "center" },
  "& nav form": { display: "flex", flexWrap: "wrap", gap: "2" },
  "& nav button": { w: "auto", flexGrow: 1, px: "3", fontSize: "md" },
  "& nav [aria-current]": { bg: "brand.soft" },
  ...qrStyles,
};

interface Props {
  title: ReactNode;
  /** Under the title. */
  about?: string;
  hasHome?: boolean;
  /** Left out where the driver is not known. The address then decides, and there is nobody to keep a choice for. */
  withHindi?: boolean;
  children: ReactNode;
}

export function Frame({ title, about, hasHome, withHindi, children }: Props): ReactNode {
  const { brand, phone, languages } = useRootData().firm;
  const say = useDriverSay();
  const language = useLanguage();
  return (
    <WithHindiContext.Provider value={withHindi ?? language === "en"}>
      <Box as="main" css={styles} tabIndex={-1} outline="none">
        {(["noSignal", "unavailable"] as const).map((word) => (
          <p key={word} hidden role="alert" className="notice danger" data-trouble={word}>
            <Say word={word} />
          </p>
        ))}
        <header>
          <div>
            <p className="muted">{brand}</p>
            <h1>{title}</h1>
            {about && <p className="muted">{about}</p>}
          </div>
          {hasHome && (
            <a href={pathIn(language, "/driver")}>
              <Say word="home" />
            </a>
          )}
        </header>
        {children}
        {phone && (
          <div>
            <Say word="office" /> {phoneLink(phone)}
          </div>
        )}
        {languages.length > 0 && withHindi !== undefined && (
          <nav aria-label={say(phrase("common.language"))}>
            <LanguageForm />
          </nav>
        )}
      </Box>
      <script type="module" src={scriptUrl} />
    </WithHindiContext.Provider>
  );
}
