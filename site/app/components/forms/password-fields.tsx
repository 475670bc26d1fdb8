import { MIN_PASSWORD_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ReactNode } from "react";
import { InputField } from "./field.tsx";

const attributes = { type: "password", autoComplete: "new-password", required: true, wide: true };

export function NewPasswordFields({ label }: { label: string }): ReactNode {
  return (
    <>
      <InputField name="password" label={label} hint={`At least ${MIN_PASSWORD_LENGTH} characters.`} {...attributes} />
      <InputField name="confirmPassword" label="Confirm Password" {...attributes} />
    </>
  );
}

export function CurrentPasswordField(): ReactNode {
  return <InputField name="currentPassword" label="Current Password" {...attributes} autoComplete="current-password" />;
}
