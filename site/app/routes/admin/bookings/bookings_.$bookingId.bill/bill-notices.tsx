import { Button, Flex } from "@chakra-ui/react";
import type { BookingWithHistory } from "@drivesaathi/shared/api/schemas/booking";
import { HOUR_MS } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import type { ReactNode } from "react";
import { describeLateCosts } from "~/components/billing/late-costs.tsx";
import { StyledForm } from "~/components/forms/field.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { useStaff } from "~/shell/use-staff.ts";

const SUSPECT_HOURS_LATE = 3;

/** Someone whose role does not include the task is told of it, and of who can do it. */
function Task({ text, leftTo, children }: { text: string; leftTo?: string | false; children: ReactNode }): ReactNode {
  return (
    <Notice tone="warning">
      <p>{text}</p>
      <Flex wrap="wrap" gap="2" mt="2">
        {leftTo ? `Ask ${leftTo}.` : children}
      </Flex>
    </Notice>
  );
}

function Open({ to, children }: { to: string; children: ReactNode }): ReactNode {
  return (
    <Button asChild size="sm">
      <DialogLink to={to}>{children}</DialogLink>
    </Button>
  );
}

/** What the bill is waiting for staff to do. */
export function BillNotices({ booking, mayCorrect }: { booking: BookingWithHistory; mayCorrect: boolean }): ReactNode {
  const tripLeftTo = !mayCorrect && (booking.bill.final ? "an owner" : "a dispatcher or an owner");
  const moneyLeftTo = !useStaff().may("finance:manage") && "an accountant or an owner";
  const { bill, history } = booking;
  const refundProblem = bill.duePaise < 0 && history.findLast(({ kind }) => kind === "money_problem")?.note;
  const hoursLate = Math.floor(
    (Date.parse(booking.tripEndedAt ?? booking.endsAt) - Date.parse(booking.endsAt)) / HOUR_MS,
  );
  return (
    <StyledForm method="post" replace display="grid" gap="3" mb="4" _empty={{ display: "none" }}>
      {booking.needsDutyHours && (
        <Task
          leftTo={tripLeftTo}
          text="Ask the driver for the hours on duty. Until they are entered, none over the limit are charged."
        >
          <Open to="trip">Enter the Hours</Open>
        </Task>
      )}
      {[...booking.earlierDrivers, booking].map(
        (driver) =>
          driver.lateCosts && (
            <Task key={driver.driverId} leftTo={tripLeftTo} text={describeLateCosts(driver)}>
              <Open to={driver === booking ? "trip" : `drivers/${driver.driverId}`}>Check the Costs</Open>
            </Task>
          ),
      )}
      {!bill.final && hoursLate >= SUSPECT_HOURS_LATE && (
        <Task
          leftTo={tripLeftTo}
          text={`This trip ended ${hoursLate} hours after its booked end. Ask the driver whether they tapped End late.`}
        >
          <Open to="trip">Check the End</Open>
        </Task>
      )}
      {bill.needsAddress && (
        <Task text="The tax invoice has to show the customer's address, and waits for it.">
          <Open to="billing">Add the Address</Open>
        </Task>
      )}
      {bill.uncreditedPaise > 0 && (
        <Task
          leftTo={moneyLeftTo}
          text={`${formatRupees(bill.uncreditedPaise)} was refunded in Razorpay's dashboard, and is still on the bill. The customer is not being asked for it.`}
        >
          <Open to="discount">Credit It</Open>
          <SubmitButton value="ask-again" size="sm" variant="outline" busyLabel="Saving...">
            It Was a Mistake: Collect It Again
          </SubmitButton>
        </Task>
      )}
      {refundProblem && (
        <Task
          leftTo={moneyLeftTo}
          text={`${refundProblem.replace(/\.$/, "")}. Asking again sends back up to ${formatRupees(-bill.duePaise)}.`}
        >
          <SubmitButton value="retry" size="sm" variant="outline" busyLabel="Asking...">
            Ask Razorpay Again
          </SubmitButton>
        </Task>
      )}
    </StyledForm>
  );
}
