import type { SystemStyleObject } from "@chakra-ui/react";
import { formStyles } from "~/components/forms/field.tsx";

/** A few fields in a row, and the buttons that apply them. */
export const filterStyles: SystemStyleObject = {
  ...formStyles,
  display: "flex",
  flexWrap: "wrap",
  gap: "3",
  mb: "5",
  "& .field": { flex: "1 1 8.5rem", maxW: { sm: "13rem" } },
  "& .buttons": { display: "flex", gap: "2" },
  // Level with the fields, whether or not one has a message under it.
  "& .field + .buttons": { mt: { sm: "1.5625rem" }, smDown: { alignSelf: "flex-end" } },
};
