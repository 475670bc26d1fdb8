import { Heading, type SystemStyleObject } from "@chakra-ui/react";
import { priceTrip } from "@drivesaathi/shared/bill";
import { describeSlot, slotOf } from "@drivesaathi/shared/hire";
import { MAX_LENGTH } from "@drivesaathi/shared/limits";
import { formatRupees } from "@drivesaathi/shared/money";
import { ratePaise } from "@drivesaathi/shared/price";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import type { SlotRequest } from "@drivesaathi/shared/schemas/hire";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { OptionalBilling } from "~/components/billing-fields.tsx";
import { DriverChoices } from "~/components/driver-choices.tsx";
import { FieldsFrom, formStyles, InputField, StyledForm, TextareaField } from "~/components/field.tsx";
import { FormAlert } from "~/components/form-alert.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";
import type { FormFailure } from "~/server/form-failure.server.ts";
import { useRootData } from "~/shell/root-data.ts";

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  mt: "4",
  gridTemplateColumns: { md: "1fr 1fr" },
};

interface Props {
  offer: { time: SlotRequest; drivers: Page<Driver> } | undefined;
  requestKey: string;
}

/** Always on the page, so that what the caller has said survives a search for another time. */
export function CallerForm({ offer, requestKey }: Props): ReactNode {
  const failure = useActionData<FormFailure>();
  const { firm } = useRootData();
  return (
    <StyledForm method="post" noValidate css={styles}>
      <FormAlert failure={failure} />
      <input type="hidden" name="requestKey" value={requestKey} />
      <FieldsFrom {...failure}>
        {offer && (
          <>
            <Heading size="md" className="wide">
              {describeSlot(slotOf(offer.time))}
            </Heading>
            {[
              ...Object.entries(offer.time),
              ...offer.drivers.items.map(
                (driver) => [`rate${driver.id}`, ratePaise(driver, offer.time.bookingType)] as const,
              ),
            ].map(([name, value]) => (
              <input key={name} type="hidden" name={name} value={value} />
            ))}
            <DriverChoices
              drivers={offer.drivers}
              priceOf={(driver) => formatRupees(priceTrip(driver, firm, offer.time, slotOf(offer.time)).totalPaise)}
            />
          </>
        )}
        <InputField name="contactName" label="Caller's Name" maxLength={MAX_LENGTH.name} autoComplete="off" required />
        <InputField name="phone" label="Mobile Number" type="tel" autoComplete="off" required />
        <InputField
          wide
          name="contactEmail"
          label="Email (optional)"
          type="email"
          autoComplete="off"
          hint="For the confirmation. The booking joins an account only once this address is verified."
        />
        <InputField name="pickupLocation" label="Pickup Location" maxLength={MAX_LENGTH.place} required />
        <InputField name="dropoffLocation" label="Dropoff Location" maxLength={MAX_LENGTH.place} required />
        <TextareaField
          wide
          name="specialRequests"
          label="Special Requests (optional)"
          rows={2}
          maxLength={MAX_LENGTH.specialRequests}
        />
        {firm.gstin && <OptionalBilling />}
      </FieldsFrom>
      <SubmitButton className="wide" busyLabel="Confirming Booking..." disabled={!offer?.drivers.total}>
        {offer?.drivers.total ? "Confirm Booking" : "Find a free driver first"}
      </SubmitButton>
    </StyledForm>
  );
}
