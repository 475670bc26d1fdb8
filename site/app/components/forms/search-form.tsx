import { Button, type SystemStyleObject } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useSearchParams } from "@remix-run/react";
import type { ReactNode, SyntheticEvent } from "react";
import { useSay } from "~/shell/use-say.ts";
import { FieldsFrom, formStyles, InputField, StyledForm } from "./field.tsx";

const styles: SystemStyleObject = {
  ...formStyles,
  display: "flex",
  flexWrap: "wrap",
  alignItems: "flex-end",
  gap: "3",
  mb: "5",
  "& .field": { flex: "1 1 8.5rem", maxW: { md: "13rem" } },
  "& .field:first-of-type": { flexBasis: "12rem", maxW: { md: "22rem" } },
  "& .buttons": { display: "flex", flexWrap: "wrap", gap: "2", flexGrow: { base: 1, sm: 0 }, "& > *": { flexGrow: 1 } },
  // A message under one field must not push the others down.
  "&:has(.error)": { alignItems: "flex-start", "& .buttons": { mt: "1.5625rem" } },
};

/** A file is for the browser to fetch. Remix would take its address for a page's. */
function leaveExportToBrowser(event: SyntheticEvent<HTMLFormElement, Event>): void {
  const { nativeEvent } = event;
  if (nativeEvent instanceof SubmitEvent && nativeEvent.submitter?.hasAttribute("formaction")) event.stopPropagation();
}

interface Props {
  placeholder: string;
  values?: Record<string, string>;
  /** The filters that could not be used, from `applyFilters`. */
  fieldErrors?: FieldErrors;
  /** Each file's label and path. Its button sends the fields as they stand, applied or not. */
  exports?: Record<string, string>;
  children?: ReactNode;
}

/** A list's search box, and any filters beside it. They all live in the address. */
export function SearchForm({ placeholder, values, fieldErrors, exports = {}, children }: Props): ReactNode {
  const say = useSay();
  const [query] = useSearchParams();
  return (
    <StyledForm css={styles} key={query.toString()} role="search" onSubmitCapture={leaveExportToBrowser}>
      <FieldsFrom
        values={{ ...values, ...Object.fromEntries([...query].filter(([, value]) => value)) }}
        fieldErrors={fieldErrors}
      >
        <InputField
          name="search"
          label={say(phrase("common.search"))}
          type="search"
          placeholder={placeholder}
          maxLength={MAX_LENGTH.search}
        />
        {children}
      </FieldsFrom>
      <div className="buttons">
        <Button type="submit" variant="outline">
          {say(phrase(children ? "common.apply" : "common.find"))}
        </Button>
        {Object.entries(exports).map(([label, path]) => (
          <Button key={path} type="submit" variant="outline" formAction={path}>
            {label}
          </Button>
        ))}
      </div>
    </StyledForm>
  );
}
