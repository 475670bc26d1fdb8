import { z } from "zod";
import { LANGUAGES } from "../../i18n/languages.ts";
import { complaint } from "./fields.ts";

const languageField = z.enum(LANGUAGES, complaint("field.from_list"));

export const languageChoiceSchema = z.object({ language: languageField });

/** As staff set it for someone else. A form's empty choice is null. */
export const optionalLanguageField = z
  .preprocess((value) => (value === "" ? null : value), languageField.nullable())
  .optional();

export const chosenLanguageField = z
  .enum(LANGUAGES)
  .nullable()
  .describe("Null until one is chosen. Messages follow it while the firm offers it, and are otherwise in English");
