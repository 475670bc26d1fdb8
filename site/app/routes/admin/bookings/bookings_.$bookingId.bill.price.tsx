import { priceByRates } from "@drivesaathi/shared/domain/bill";
import { parseSlot } from "@drivesaathi/shared/domain/hire";
import { formatRupees, toRupeeField } from "@drivesaathi/shared/domain/money";
import { tidyText } from "@drivesaathi/shared/text/tidy-text";
import type { ActionFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgreedRefund } from "~/components/billing/agreed-refund.tsx";
import { AmountField } from "~/components/billing/money-forms.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { submitOnBill, TELL_CUSTOMER } from "~/server/bookings/desk-bill.server.ts";
import { deskBookingLoader } from "~/server/bookings/desk-booking.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const loader = deskBookingLoader("bills:close");
export const shouldRevalidate = keepPageOnOutage;

export function action(visit: ActionFunctionArgs): FormResponse {
  const send = (typed: Fields, bookingId: string): Promise<Reply<unknown>> =>
    sendInPaise(typed, ["agreed"], (fields) => {
      // An empty field must not make the trip free.
      const agreedPaise = typed.intent === "rates" ? null : tidyText(typed.agreed ?? "") && fields.agreedPaise;
      return callService(visit, "agreePrice", { bookingId, input: { ...fields, agreedPaise } });
    });
  return submitOnBill(visit, "bills:close", send, ({ intent }) =>
    success(intent === "rates" ? "Back to the Rates" : "Price Agreed", TELL_CUSTOMER),
  );
}

export default function AgreePrice(): ReactNode {
  const { booking } = useLoaderData<typeof loader>();
  const { agreedPaise } = booking.terms;
  const isAgreed = agreedPaise !== undefined;
  const byRates = formatRupees(priceByRates(booking, booking.terms, booking, parseSlot(booking)));
  return (
    <FormDialog
      title="Agree a Price"
      values={{ agreed: isAgreed ? toRupeeField(agreedPaise) : "" }}
      version={booking.priceVersion}
    >
      <p className="wide muted">
        {`By its rates this trip costs ${byRates}. An agreed price takes the place of that, night charges and allowances included. Overtime, tolls, parking and added lines come on top.`}
      </p>
      <AgreedRefund />
      <AmountField name="agreed" label="Agreed Price" hint="Including tax." />
      <DialogActions closeLabel="Cancel">
        <SubmitButton busyLabel="Saving...">Agree Price</SubmitButton>
        {isAgreed && (
          <SubmitButton value="rates" variant="outline" busyLabel="Saving...">
            {`Go Back to ${byRates}`}
          </SubmitButton>
        )}
      </DialogActions>
    </FormDialog>
  );
}
