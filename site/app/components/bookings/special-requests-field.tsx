import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { TextareaField } from "~/components/forms/field.tsx";
import { useSay } from "~/shell/use-say.ts";

export function SpecialRequestsField({ rows = 3 }: { rows?: number }): ReactNode {
  const say = useSay();
  return (
    <TextareaField
      wide
      name="specialRequests"
      label={say(phrase("trip_form.special_requests"))}
      rows={rows}
      maxLength={MAX_LENGTH.specialRequests}
    />
  );
}
