import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import { InputField } from "./field.tsx";

// The route's loader has to send the `phone` messages.

export function NumberField(): ReactNode {
  return (
    <InputField wide name="phone" label={useSay()(phrase("phone.number"))} type="tel" autoComplete="tel" required />
  );
}

export function CodeField(): ReactNode {
  const label = useSay()(phrase("phone.code"));
  return (
    <InputField wide name="code" label={label} inputMode="numeric" autoComplete="one-time-code" autoFocus required />
  );
}
