import { randomUUID } from "node:crypto";
import { Button, Container } from "@chakra-ui/react";
import type { Account } from "@drivesaathi/shared/api/schemas/account";
import type { Booking } from "@drivesaathi/shared/api/schemas/booking";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useActionData, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { readTripForm } from "~/server/bookings/login-on-the-way.server.ts";
import { cityOfDriver, startingTrip } from "~/server/bookings/starting-trip.server.ts";
import { submitTrip } from "~/server/bookings/submit-trip.server.ts";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { say } from "~/server/language.server.ts";
import { currentAccount, requireAccount } from "~/server/login/guards.server.ts";
import { orNull, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { HYDRATE } from "~/shell/hydration.tsx";
import { namedPage } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { failure } from "~/shell/toast-message.ts";
import type { Trip } from "~/shell/typed-trip.ts";
import { bookableDates, pickTrip, startFields, withTripType } from "~/shell/typed-trip.ts";
import type { PageMessages } from "~/shell/use-say.ts";
import { useSay } from "~/shell/use-say.ts";
import { AnyDriverForm, type Opening, type Outcome } from "./any-driver-form.tsx";
import { askedAtOf, askedTrip, priceAnyDriver, withDayShown } from "./quote.server.ts";

export const handle = HYDRATE;
export const meta = namedPage(phrase("common.book_any_driver"));
export const shouldRevalidate = keepPageOnOutage;

/** Where the customer was picked up last time, and in what car. The place is no use in another city. */
async function usualTrip(
  visit: Visit,
  account: Account,
  last: Booking | undefined,
  askedCity: string | undefined,
): Promise<Trip> {
  if (!last) return pickTrip({ phone: account.phone });
  const city = await cityOfDriver(visit, last.driverId);
  const { gearbox, vehicleType, pickupLocation, contactPhone } = last;
  const place = city && (askedCity ?? city).toLowerCase() === city.toLowerCase() && { city, pickupLocation };
  return pickTrip({ gearbox, vehicleType, phone: account.phone ?? contactPhone, ...place });
}

export async function loader(visit: LoaderFunctionArgs): Promise<Opening & PageMessages> {
  const { cities } = orThrow(await currentDriverSummary(visit));
  const { trip: asked, isRestored } = await startingTrip(visit);
  const { companyId, again } = readQuery(visit.request);
  const account = companyId ? await requireAccount(visit) : orNull(await currentAccount(visit));
  const own = account && orNull(await callService(visit, "listOwnBookings", { input: { pageSize: 1 } }));
  // A booker who has been removed must not be led into a trip at their own cost. A passenger may book one again.
  const onCredit = companyId !== undefined && (!again || Boolean(own?.company));
  const company = onCredit ? orThrow(await callService(visit, "showOwnCompany")) : (own?.company ?? null);
  const usual = account && !onCredit ? await usualTrip(visit, account, own?.items[0], asked.city) : {};
  const wantedCity = (asked.city ?? usual.city)?.toLowerCase();
  const dates = bookableDates(Date.now());
  const trip = withTripType({
    when: asked.date || asked.startTime ? "later" : "now",
    // Book Again names a time and leaves the day to be chosen.
    date: asked.startTime && !asked.when ? "" : dates.min,
    ...usual,
    ...withDayShown(asked),
    city: cities.find((city) => cities.length === 1 || city.toLowerCase() === wantedCity),
  });
  return {
    cities,
    dates,
    trip,
    isRestored,
    usualPickup: usual.pickupLocation,
    priced: await priceAnyDriver(visit, { ...trip, companyId: onCredit ? String(company?.id) : undefined }),
    company: company && { id: company.id, name: company.name },
    onCredit,
    requestKey: randomUUID(),
    ...pageMessages(
      "any_driver",
      "trip_form",
      "vehicle",
      "bill",
      "billing",
      "pay",
      "no_driver_free",
      ...(company ? ["credit"] : []),
    ),
  };
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Outcome>> {
  const { suggestedStart, ...sent } = await readTripForm(visit);
  const typed: Fields = {
    ...withDayShown(sent),
    ...(suggestedStart && { when: "later", ...startFields(suggestedStart) }),
  };
  if (suggestedStart || typed.intent === "preview")
    return json({ values: typed, priced: await priceAnyDriver(visit, typed) });

  const input = await askedTrip(visit, typed, askedAtOf(typed));
  return submitTrip(visit, {
    typed,
    input: { ...input, driverId: undefined },
    more: async (refused): Promise<Omit<Outcome, "values">> => {
      const { date, startTime } = refused?.problem.fieldErrors ?? {};
      // The marked field is hidden, and the new price has a new start.
      const hasWaitedTooLong = typed.when === "now" && (date ?? startTime) !== undefined;
      const toast = failure(say(phrase("common.please_confirm")), say(phrase("any_driver.start_passed")));
      return { priced: await priceAnyDriver(visit, typed), ...(hasWaitedTooLong && { toast, fieldErrors: {} }) };
    },
  });
}

export default function BookAnyDriver(): ReactNode {
  const opening = useLoaderData<typeof loader>();
  const { company, onCredit } = opening;
  const outcome = useActionData<typeof action>();
  const { key } = useLocation();
  const say = useSay();
  return (
    <Container maxW="58rem" pt={{ base: "4", md: "10" }} pb={{ base: "8", md: "16" }}>
      <PageHeading
        title={say(company && onCredit ? phrase("credit.book_for", company) : phrase("common.book_any_driver"))}
      >
        {company && (
          <Button asChild variant="outline">
            <Link to={onCredit ? "/book" : `/book?companyId=${company.id}`}>
              {say(onCredit ? phrase("credit.book_own") : phrase("credit.book_for", company))}
            </Link>
          </Button>
        )}
      </PageHeading>
      {opening.cities.length === 0 ? (
        <Notice tone="info">{say(phrase("any_driver.no_drivers"))}</Notice>
      ) : (
        <AnyDriverForm key={outcome?.priced.askedAt ?? key} opening={opening} outcome={outcome} />
      )}
    </Container>
  );
}

export function ErrorBoundary(): ReactNode {
  return <PageError />;
}
