import { Button, type SystemStyleObject } from "@chakra-ui/react";
import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import { useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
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
};

/** A staff list's search box, and any filters beside it. They all live in the address. */
export function SearchForm({
  placeholder,
  submitLabel,
  values,
  children,
}: {
  placeholder: string;
  submitLabel?: string;
  values?: Record<string, string>;
  children?: ReactNode;
}): ReactNode {
  const [query] = useSearchParams();
  return (
    <StyledForm css={styles} key={query.toString()} role="search">
      <FieldsFrom values={{ ...Object.fromEntries(query), ...values }}>
        <InputField
          name="search"
          label="Search"
          type="search"
          placeholder={placeholder}
          maxLength={MAX_LENGTH.search}
        />
        {children}
      </FieldsFrom>
      <Button type="submit" variant="outline" flexGrow={{ base: 1, sm: 0 }}>
        {submitLabel ?? (children ? "Apply" : "Find")}
      </Button>
    </StyledForm>
  );
}
