import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ReactNode } from "react";
import { TextareaField } from "~/components/forms/field.tsx";

export function SpecialRequestsField({ rows = 3 }: { rows?: number }): ReactNode {
  return (
    <TextareaField
      wide
      name="specialRequests"
      label="Special Requests (optional)"
      rows={rows}
      maxLength={MAX_LENGTH.specialRequests}
    />
  );
}
