import { MIN_PASSWORD_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import { InputField } from "./field.tsx";

// The route's loader has to send the `password` messages.

const attributes = { type: "password", autoComplete: "new-password", required: true, wide: true };

export function NewPasswordFields({ label }: { label: string }): ReactNode {
  const say = useSay();
  return (
    <>
      <InputField
        name="password"
        label={label}
        hint={say(phrase("password.hint", { count: MIN_PASSWORD_LENGTH }))}
        {...attributes}
      />
      <InputField name="confirmPassword" label={say(phrase("password.confirm"))} {...attributes} />
    </>
  );
}

export function CurrentPasswordField(): ReactNode {
  const say = useSay();
  return (
    <InputField
      name="currentPassword"
      label={say(phrase("password.current"))}
      {...attributes}
      autoComplete="current-password"
    />
  );
}
