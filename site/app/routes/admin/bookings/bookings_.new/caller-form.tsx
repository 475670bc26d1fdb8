import type { SystemStyleObject } from "@chakra-ui/react";
import { Button } from "@chakra-ui/react";
import type { CompanyTerms } from "@drivesaathi/shared/api/schemas/company";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { type FormEvent, type KeyboardEvent, type ReactNode, useState } from "react";
import { OptionalBilling } from "~/components/billing/billing-fields.tsx";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { SpecialRequestsField } from "~/components/bookings/special-requests-field.tsx";
import { CarFields, LengthFields, TripTypeField, tripFormStyles } from "~/components/bookings/trip-fields.tsx";
import { CityFilter } from "~/components/drivers/city-filter.tsx";
import { EnterButton } from "~/components/forms/enter-button.tsx";
import { FieldsFrom, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { LanguageField } from "~/components/forms/language-field.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickField } from "~/components/forms/tick-fields.tsx";
import type { Preview } from "~/server/bookings/desk-series.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { useHydrated } from "~/shell/hydration.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { pickTrip, requestKeyAfter } from "~/shell/typed-trip.ts";
import { addressWith, useAnswer } from "~/shell/use-answer.ts";
import { CallerCard } from "./caller-card.tsx";
import { DriverAndPrice } from "./driver-and-price.tsx";
import type { AnyDriver, Offer } from "./find-offer.server.ts";
import type { Call } from "./look-up-caller.server.ts";
import { PayerFields } from "./payer-fields.tsx";
import { SeriesFields } from "./series-fields.tsx";
import { SeriesPlan } from "./series-plan.tsx";
import { useSuggestions } from "./use-suggestions.ts";
import { useTypedFields } from "./use-typed-fields.ts";

export interface Outcome extends Partial<FormFailure> {
  values: Fields;
  /** Both are absent while the service is down. */
  call?: Call;
  anyDriver?: AnyDriver;
  /** Null when the fields name no usable time, and absent when the drivers were not looked up again. */
  offer?: Offer | null;
  /** Of a series. Null when it was refused, and absent when the last one stands. */
  preview?: Preview | null;
}

export interface Desk {
  cities: string[];
  companies: CompanyTerms[];
  today: string;
  requestKey: string;
  wanted: Driver | null;
  /** The fields that the address filled in, by naming a time, a customer or a booking to repeat. */
  given: string[];
  opening: Outcome;
}

const PRICED_BY = [
  "city",
  "tripType",
  "date",
  "startTime",
  "duration",
  "days",
  "gearbox",
  "vehicleType",
  "phone",
  "companyId",
] as const;
const PHONE_DIGITS = 10;

const styles: SystemStyleObject = {
  ...tripFormStyles,
  gridTemplateColumns: { base: "minmax(0, 1fr)", lg: "minmax(0, 3fr) minmax(0, 2fr)" },
  "& > section": {
    layerStyle: "card",
    display: "grid",
    gridTemplateColumns: "repeat(2, minmax(0, 1fr))",
    gap: "3",
    p: { base: "4", md: "5" },
  },
  "& .search": { display: "flex", alignItems: "end", gap: "2", "& .field": { flex: 1 } },
  "& .field:has([list])": { gridColumn: { base: "1 / -1", md: "auto" } },
  "& [aria-live]:empty": { display: "none" },
};

/** Enter confirms, except after the number, whose details have yet to be read, and in the search. */
function steerEnter(event: KeyboardEvent<HTMLFormElement>): void {
  const { key, target, currentTarget: form } = event;
  if (key !== "Enter" || !(target instanceof HTMLInputElement) || !["phone", "search"].includes(target.name)) return;
  event.preventDefault();
  if (target.name === "search") form.querySelector<HTMLElement>(".search button")?.click();
  else form.querySelector<HTMLElement>("[name=contactName]")?.focus();
}

/** One form for the search and the booking, so that each sees the other's fields and neither loses them. */
export function CallerForm({ desk, outcome }: { desk: Desk; outcome: Outcome }): ReactNode {
  const { firm } = useRootData();
  const isHydrated = useHydrated();
  const [offer, setOffer] = useState(outcome.offer);
  if (outcome.offer !== undefined && outcome.offer !== offer) setOffer(outcome.offer);
  const [preview, setPreview] = useState(outcome.preview);
  if (outcome.preview !== undefined && outcome.preview !== preview) setPreview(outcome.preview);

  const { form, typed, readFields } = useTypedFields(outcome.values);
  const trip = pickTrip(typed);
  const company = desk.companies.find(({ id }) => String(id) === typed.companyId);
  const phone = (trip.phone?.match(/\p{Nd}/gu)?.length ?? 0) >= PHONE_DIGITS ? trip.phone : undefined;
  const call = useAnswer(addressWith("/admin/bookings/new/caller", { phone }, ["phone"]), outcome.call);
  const price = useAnswer(
    addressWith("/admin/bookings/new/price", { ...trip, phone, companyId: typed.companyId }, PRICED_BY),
    outcome.anyDriver,
  );
  const { noteChange, fillIn } = useSuggestions(form, call.answer?.suggested, desk.given, readFields);
  const onChange = (change: FormEvent): void => {
    noteChange(change);
    readFields();
  };
  const isWaiting = call.isStale || price.isStale;
  const asksConsent = firm.texting && (call.answer?.customer?.consent ?? "none") === "none";

  return (
    <StyledForm ref={form} method="post" noValidate css={styles} onChange={onChange} onKeyDown={steerEnter}>
      {/* Without a script nothing has been looked up yet, so Enter must not book. */}
      <EnterButton intent={isHydrated ? "book" : "preview"} isWaiting={isWaiting} />
      {call.answer?.phone && <input type="hidden" name="lookedUp" value={call.answer.phone} />}
      <FormAlert failure={outcome} />
      <input type="hidden" name="requestKey" value={requestKeyAfter(outcome, desk.requestKey)} />
      <FieldsFrom values={outcome.values} fieldErrors={outcome.fieldErrors}>
        <section>
          <InputField name="phone" label="Mobile Number" type="tel" autoComplete="off" autoFocus required />
          <InputField
            name="contactName"
            label="Caller's Name"
            maxLength={MAX_LENGTH.name}
            autoComplete="off"
            required
          />
          <div className="wide" aria-live="polite">
            <CallerCard call={call.answer} />
          </div>
          <TripTypeField />
          <CityFilter cities={desk.cities} oneAtATime />
          <LengthFields />
          <InputField
            name="pickupLocation"
            label="Pickup Location"
            list="places"
            maxLength={MAX_LENGTH.place}
            autoComplete="off"
            required
          />
          <InputField
            name="dropoffLocation"
            label="Dropoff Location"
            hint="Needed only for one-way."
            list="places"
            maxLength={MAX_LENGTH.place}
            autoComplete="off"
          />
          <InputField name="date" label="Date" type="date" min={desk.today} required />
          <InputField name="startTime" label="Start Time" type="time" required />

          <datalist id="places">
            {call.answer?.customer?.places.map((place) => (
              <option key={place} value={place} />
            ))}
          </datalist>
          <CarFields />
          {desk.companies.length > 0 && <PayerFields companies={desk.companies} />}
          {asksConsent && <TickField name="wantsTexts" label="Caller agrees to updates by WhatsApp or SMS" />}
          <SeriesFields typed={typed} isWaiting={isWaiting} />
        </section>
        <section>
          <DriverAndPrice
            trip={trip}
            company={company}
            barredIds={call.answer?.customer?.barredDriverIds ?? []}
            anyDriver={price.answer}
            wanted={desk.wanted}
            offer={offer}
            fillIn={fillIn}
          />
          <div className="wide search">
            <InputField
              name="search"
              label="Search"
              type="search"
              placeholder="Name, language"
              maxLength={MAX_LENGTH.search}
            />
            <SubmitButton value="find" variant="outline" busyLabel="Finding...">
              Find Drivers
            </SubmitButton>
          </div>
          <InputField
            wide
            name="contactEmail"
            label="Email (optional)"
            type="email"
            autoComplete="off"
            hint="For the confirmation. The booking joins an account only once this address is verified."
          />
          <LanguageField label="Messages In" unset="The same as last time, or else English" />
          <div className="wide">
            <AmountField
              name="agreed"
              label="Agreed Price"
              hint={`${typed.kind ? "For each trip, only" : "Only"} if it is not the one above.`}
            />
          </div>
          <SpecialRequestsField rows={2} />
          {firm.gstin && !company && <OptionalBilling />}
          {typed.kind ? (
            <SeriesPlan preview={preview} typed={typed} isWaiting={isWaiting} />
          ) : (
            <SubmitButton
              className="wide"
              value="book"
              size="lg"
              busyLabel="Confirming Booking..."
              disabled={isWaiting}
            >
              Confirm Booking
            </SubmitButton>
          )}
          <Button type="submit" className="wide without-script" variant="outline" name="intent" value="preview">
            Look Up and Price
          </Button>
        </section>
      </FieldsFrom>
    </StyledForm>
  );
}
