import { Heading } from "@chakra-ui/react";
import type { Application } from "@drivesaathi/shared/api/schemas/application";
import type { DriverRecord } from "@drivesaathi/shared/api/schemas/driver-record";
import { DRIVER_PHONE_HOURS } from "@drivesaathi/shared/domain/booking-status";
import { WEEKDAYS } from "@drivesaathi/shared/domain/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { GEARBOXES, VEHICLE_CHOICES } from "@drivesaathi/shared/domain/vehicle-types";
import type { ReactNode } from "react";
import { InputField, type Option, SelectField, TextareaField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { LanguageField } from "~/components/forms/language-field.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields, TickField, TickGroup } from "~/components/forms/tick-fields.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { Pictures } from "~/routes/admin/drivers/drivers_.applications/pictures.tsx";
import { useRootData } from "~/shell/root-data.ts";

const optionsOf = (values: readonly string[]): Option[] => values.map((value) => [value, value]);
const DAYS_OFF: Option[] = [["", "None"], ...WEEKDAYS.entries()];

function fieldsOf(driver: DriverRecord): Record<string, string> {
  const rates = {
    hourlyRate: driver.hourlyRatePaise / PAISE_PER_RUPEE || "",
    dailyRate: driver.dailyRatePaise / PAISE_PER_RUPEE || "",
  };
  // In the order in which the form sends its ticks.
  const ticks = {
    vehicleTypes: VEHICLE_CHOICES.filter((type) => driver.vehicleTypes.includes(type)),
    gearboxes: GEARBOXES.filter((gearbox) => driver.gearboxes.includes(gearbox)),
  };
  return asFields({ ...driver, ...rates, ...ticks, languages: driver.languages.join(", ") });
}

function newFields(application?: Application): Record<string, string> {
  const applied = application && asFields({ ...application, languages: application.languages.join(", ") });
  return { available: "true", sharePercent: "0", gearboxes: "Manual", ...applied };
}

/** With neither a driver nor an application, it starts empty. */
export function DriverDialog({ driver, application }: { driver?: DriverRecord; application?: Application }): ReactNode {
  const { hasTariffs } = useRootData().firm;
  const newTitle = application ? `Approve ${application.name}` : "Add Driver";
  return (
    <FormDialog
      title={driver ? `Edit ${driver.name}` : newTitle}
      size="lg"
      values={driver ? fieldsOf(driver) : newFields(application)}
      version={driver?.version}
      hasFiles
    >
      {application && (
        <>
          <Pictures application={application} height="7rem" />
          <Notice tone="info">
            Check their details against the licence now. Saving puts them on the site with this photo, and erases the
            application and the picture of the licence.
          </Notice>
        </>
      )}
      <Heading as="h3" size="md" className="wide">
        On the site
      </Heading>
      <InputField name="name" label="Name" maxLength={MAX_LENGTH.name} autoComplete="off" required />
      <InputField name="city" label="City" maxLength={MAX_LENGTH.name} required />
      <InputField name="age" label="Age" inputMode="numeric" required />
      <InputField name="experienceYears" label="Years of Experience" inputMode="numeric" required />
      {hasTariffs && (
        <p className="wide muted">
          In a city with a tariff, the tariff sets the price, so you can leave both rates empty.
        </p>
      )}
      <InputField
        name="hourlyRate"
        label="Hourly Rate (₹)"
        inputMode="numeric"
        hint="Including tax. Existing bookings keep their rates."
        required={!hasTariffs}
      />
      <InputField name="dailyRate" label="Daily Rate (₹)" inputMode="numeric" required={!hasTariffs} />
      <InputField name="languages" label="Languages" hint="Separated by commas." />
      <InputField
        name="photo"
        label={driver?.photoUrl || application ? "New Photo" : "Photo"}
        type="file"
        accept="image/*"
        hint="Up to 10 MB."
      />
      <TickGroup name="vehicleTypes" legend="Vehicle Types" options={optionsOf(VEHICLE_CHOICES)} />
      <TickGroup name="gearboxes" legend="Gearboxes" options={optionsOf(GEARBOXES)} />
      <TextareaField wide name="description" label="Description" rows={2} maxLength={MAX_LENGTH.specialRequests} />
      <TickField name="available" label="Taking new bookings" />
      {driver?.photoUrl && <TickField name="removePhoto" label="Remove the current photo" />}
      <Heading as="h3" size="md" className="wide" mt="2">
        For staff only
      </Heading>
      <InputField
        name="phone"
        label="Mobile Number"
        type="tel"
        autoComplete="off"
        hint={`A customer sees it from ${DRIVER_PHONE_HOURS} hours before their trip.`}
      />
      <SelectField
        name="weeklyDayOff"
        label="Weekly Day Off"
        options={DAYS_OFF}
        hint="No booking can touch that day."
      />
      <InputField name="licenceNumber" label="Licence Number" autoComplete="off" />
      <InputField name="licenceExpiresOn" label="Licence Expiry" type="date" hint="No booking can run past it." />
      <InputField
        name="policeVerifiedOn"
        label="Police Verification Date"
        type="date"
        hint="Gives the profile a Verified badge."
      />
      <InputField
        name="sharePercent"
        label="Share of the Fare (%)"
        inputMode="numeric"
        hint="Before tax; 0 if salaried. Existing bookings keep theirs."
      />
      <LanguageField
        label="Reads In"
        hint="For their pages and texts. They can change it too."
        unset="English with Hindi"
        stored={(driver ?? application)?.language}
      />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Save Driver</SubmitButton>
      </DialogActions>
    </FormDialog>
  );
}
