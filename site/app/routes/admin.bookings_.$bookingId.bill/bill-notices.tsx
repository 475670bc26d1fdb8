import { Button, Flex } from "@chakra-ui/react";
import { formatRupees } from "@drivesaathi/shared/money";
import type { BookingEvent, BookingWithHistory } from "@drivesaathi/shared/schemas/booking";
import type { ReactNode } from "react";
import { DialogLink } from "~/components/dialog-link.tsx";
import { StyledForm } from "~/components/field.tsx";
import { Notice } from "~/components/notice.tsx";
import { SubmitButton } from "~/components/submit-button.tsx";

function Task({ text, children }: { text: string; children: ReactNode }): ReactNode {
  return (
    <Notice tone="warning">
      <p>{text}</p>
      <Flex wrap="wrap" gap="2" mt="2">
        {children}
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
export function BillNotices({ booking }: { booking: BookingWithHistory }): ReactNode {
  const { bill, history } = booking;
  const lastNote = (kind: BookingEvent["kind"]): string | null | undefined =>
    history.findLast((event) => event.kind === kind)?.note;
  const refundProblem = bill.duePaise < 0 && lastNote("money_problem");
  return (
    <StyledForm method="post" replace display="grid" gap="3" mb="4" _empty={{ display: "none" }}>
      {booking.needsDutyHours && (
        <Task text="Ask the driver for the hours on duty. Until they are entered, none over the limit are charged.">
          <Open to="trip">Enter the Hours</Open>
        </Task>
      )}
      {booking.attention === "late_costs" && (
        <Task
          text={`Sent after the bill was closed, and not on it. ${lastNote("late_costs")}. Enter what is right, or save the trip as it is.`}
        >
          <Open to="trip">Check the Costs</Open>
        </Task>
      )}
      {bill.needsAddress && (
        <Task text="The tax invoice has to show the customer's address, and waits for it.">
          <Open to="billing">Add the Address</Open>
        </Task>
      )}
      {bill.uncreditedPaise > 0 && (
        <Task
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
