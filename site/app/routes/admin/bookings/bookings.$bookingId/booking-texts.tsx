import { Heading, Stack, type SystemStyleObject } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { CHANNEL_LABELS, TextBadge, TextButtons, TextErrors } from "~/components/texts/text-status.tsx";
import { useStaff } from "~/shell/use-staff.ts";
import { buttonLook } from "~/theme/recipes.ts";

const styles: SystemStyleObject = {
  gap: "2",
  "& .actions:not(:empty)": { display: "flex", gap: "2", my: "1" },
  "& button": buttonLook("outline", "sm"),
};

/** An earlier driver, or a number that was since corrected, has only the number. */
function nameOf(recipient: string, { contactPhone, contactName, driverPhone, driverName }: BookingWithHistory): string {
  if (recipient === driverPhone) return driverName;
  return recipient === contactPhone ? contactName : recipient;
}

export function BookingTexts({ booking }: { booking: BookingWithHistory }): ReactNode {
  const mayChange = useStaff().may("bookings:write");
  if (booking.texts.length === 0) return null;
  return (
    <>
      <Heading as="h3" size="md" mt="5" mb="2">
        Texts
      </Heading>
      <Stack as="ol" aria-label="Texts" css={styles}>
        {booking.texts.map((text) => (
          <li key={text.id}>
            <p>
              {`${text.subject}, to ${nameOf(text.recipient, booking)}`} <TextBadge text={text} />
            </p>
            <p className="muted">{`${formatAdminDateTime(text.createdAt)} · ${CHANNEL_LABELS[text.channel]}`}</p>
            <TextErrors text={text} />
            <div className="actions">{mayChange && <TextButtons text={text} />}</div>
          </li>
        ))}
      </Stack>
    </>
  );
}
