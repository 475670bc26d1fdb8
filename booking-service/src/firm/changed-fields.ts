import { isDeepStrictEqual } from "node:util";
import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";

type Plain = string | number | boolean | null | string[];

function shown(value: Plain): string | number | Phrase {
  if (typeof value === "boolean") return phrase(value ? "log.yes" : "log.no");
  if (Array.isArray(value)) return shown(value.join(", "));
  return value === null || value === "" ? phrase("log.empty") : value;
}

/** For the log: each field that differs, with both of its values. */
export function changedFields<Fields extends Record<keyof Fields, Plain>>(before: Fields, after: Fields): Phrase[] {
  return (Object.keys(after) as (keyof Fields & string)[])
    .filter((name) => !isDeepStrictEqual(before[name], after[name]))
    .map((name) => {
      const field = phrase("log.field", { field: name });
      return name.endsWith("Paise")
        ? phrase("log.amount", { field, beforePaise: Number(before[name]), afterPaise: Number(after[name]) })
        : phrase("log.value", { field, before: shown(before[name]), after: shown(after[name]) });
    });
}
