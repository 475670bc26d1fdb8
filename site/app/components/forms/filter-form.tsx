import { Button, type SystemStyleObject } from "@chakra-ui/react";
import type { FieldErrors } from "@drivesaathi/shared/api/schemas/fields";
import { useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { FieldsFrom, formStyles, StyledForm } from "./field.tsx";

const styles: SystemStyleObject = {
  ...formStyles,
  display: "flex",
  flexWrap: "wrap",
  gap: "3",
  mb: "5",
  "& .field": { flex: "1 1 11rem", maxW: { md: "13rem" } },
  // Level with the controls, whatever message is under one.
  "& > button": { mt: "1.5625rem" },
};

interface Props {
  values: Record<string, string>;
  /** The filters that could not be used, from `applyFilters`. */
  fieldErrors?: FieldErrors;
  children: ReactNode;
}

/** For a page that has filters and nothing to search. They live in the address. */
export function FilterForm({ values, fieldErrors, children }: Props): ReactNode {
  const [query] = useSearchParams();
  return (
    <StyledForm css={styles} key={query.toString()}>
      <FieldsFrom values={{ ...values, ...Object.fromEntries(query) }} fieldErrors={fieldErrors}>
        {children}
      </FieldsFrom>
      <Button type="submit" variant="outline">
        Show
      </Button>
    </StyledForm>
  );
}
