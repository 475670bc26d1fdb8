import { Box, Button, Flex, type SystemStyleObject, useSafeLayoutEffect } from "@chakra-ui/react";
import type { ClosedBills, OpenBill } from "@drivesaathi/shared/api/schemas/open-bills";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeMinutes } from "@drivesaathi/shared/domain/hire";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { ODDITY_LABELS } from "@drivesaathi/shared/domain/oddities";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import { type ReactNode, useRef, useState } from "react";
import { StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SearchForm } from "~/components/forms/search-form.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { Badge } from "~/components/general/badge.tsx";
import { DataTable } from "~/components/general/data-table.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import type { FormFailure } from "~/server/forms/form-failure.server.ts";
import { formFailure } from "~/server/forms/form-failure.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { listQuery, withQuery } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { useHydrated } from "~/shell/hydration.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";
import { failure, success } from "~/shell/toast-message.ts";

export const meta = privateMeta("Open Bills");
export const shouldRevalidate = keepPageOnOutage;

const PAGE_SIZE = 50;

export async function loader(visit: LoaderFunctionArgs): Promise<{ bills: Page<OpenBill> }> {
  await requireStaff(visit, "bills:close");
  const input = { ...listQuery(visit.request), pageSize: PAGE_SIZE };
  return { bills: orThrow(await callService(visit, "listOpenBills", { input })) };
}

const countBills = (count: number): string => (count === 1 ? "1 bill" : `${count} bills`);

function describeClosed({ closed, alreadyClosed }: ClosedBills): string {
  const earlier = alreadyClosed.length > 0 ? ` ${countBills(alreadyClosed.length)} had been closed already.` : "";
  return `${closed.length > 0 ? countBills(closed.length) : "No bills"} closed.${earlier}`;
}

function describeTicked(bills: OpenBill[]): string {
  if (bills.length === 0) return "Tick the bills to close.";
  const totalPaise = bills.reduce((sum, bill) => sum + bill.totalPaise, 0);
  const duePaise = bills.reduce((sum, bill) => sum + Math.max(0, bill.duePaise), 0);
  const creditPaise = bills.reduce((sum, bill) => sum + (bill.onCredit ? bill.totalPaise : 0), 0);
  const unpaid = [
    duePaise > 0 && `${formatRupees(duePaise)} still due`,
    creditPaise > 0 && `${formatRupees(creditPaise)} on credit`,
  ].filter(Boolean);
  return `${countBills(bills.length)} ticked: ${formatRupees(totalPaise)}, ${unpaid.length > 0 ? `with ${unpaid.join(" and ")}` : "all paid"}`;
}

/** A tick carries the amounts that were shown, so a bill that changes is no longer ticked. */
const tickOf = ({ id, totalPaise, duePaise }: OpenBill): string => `${id} ${totalPaise} ${duePaise}`;

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure | ClosedBills>> {
  await requireStaff(visit, "bills:close");
  const typed = await readForm(visit.request);
  const bills = (typed.bills?.split(",") ?? []).map((tick) => {
    const [id = "", totalPaise, duePaise] = tick.split(" ");
    return { id, totalPaise: Number(totalPaise), duePaise: Number(duePaise) };
  });
  const reply = await callService(visit, "closeBills", { input: { bills } });
  if (reply.ok && reply.value.left.length > 0) return json(reply.value, 409);
  if (!reply.ok && reply.problem.fieldErrors?.bills)
    return formFailure(400, failure("Error", reply.problem.fieldErrors.bills), typed);
  return finishForm(reply, {
    next: (outcome) => ({
      to: withQuery("/admin/bookings/open-bills", visit.request),
      toast: success("Bills Closed", describeClosed(outcome)),
    }),
    failed: "Failed to close the bills.",
    typed,
  });
}

const styles: SystemStyleObject = {
  "& td label": { display: "flex", alignItems: "center", gap: "3", minH: "2.5rem", cursor: "pointer" },
  "& td input": { boxSize: "1.5rem", flexShrink: 0, accentColor: "{colors.brand.solid}" },
  "& .closing": {
    position: "sticky",
    bottom: "0",
    display: "flex",
    flexWrap: "wrap",
    alignItems: "center",
    justifyContent: "space-between",
    gap: "3",
    mt: "2",
    py: "3",
    bg: "page",
  },
  // Clear of that bar when they take the focus.
  "& :is(td, nav) :is(a, input)": { scrollMarginBottom: "8rem" },
};

const billLink = (id: string): ReactNode => (
  <Link className="link unbroken" to={`/admin/bookings/${id}/bill`}>
    {shortId(id)}
  </Link>
);

const COLUMNS: Record<string, (bill: OpenBill) => ReactNode> = {
  Bill: ({ id }) => billLink(id),
  Driver: ({ driverName }) => driverName,
  "Time & Pickup": ({ startsAt, pickupLocation }) => (
    <div>
      <p className="unbroken">{formatAdminDateTime(startsAt)}</p>
      <p className="muted clamped">{pickupLocation}</p>
    </div>
  ),
  Total: ({ totalPaise, duePaise, onCredit }) => (
    <div className="unbroken">
      <b>{formatRupees(totalPaise)}</b>
      <p className="muted">
        {duePaise === 0
          ? onCredit
            ? "On credit"
            : "Paid"
          : `${formatRupees(Math.abs(duePaise))} ${duePaise > 0 ? "due" : "to refund"}`}
      </p>
    </div>
  ),
  Unusual: ({ oddities }) => (
    <div className="stack">
      {oddities.length === 0 ? (
        <span className="muted">Nothing</span>
      ) : (
        oddities.map((oddity) => (
          <Badge key={oddity} tone="warning">
            {ODDITY_LABELS[oddity]}
          </Badge>
        ))
      )}
    </div>
  ),
};

function LeftOpen({ outcome, bills }: { outcome: ClosedBills; bills: OpenBill[] }): ReactNode {
  return (
    <FocusHere cause={outcome}>
      <Notice tone="warning">
        <p>{`${describeClosed(outcome)} ${countBills(outcome.left.length)} left open:`}</p>
        <ul>
          {outcome.left.map(({ id, detail }) => (
            <Box as="li" key={id} mt="2">
              {billLink(id)} {`${bills.find((bill) => bill.id === id)?.contactName ?? ""}: ${detail}`}
            </Box>
          ))}
        </ul>
      </Notice>
    </FocusHere>
  );
}

export default function OpenBills(): ReactNode {
  const { bills } = useLoaderData<typeof loader>();
  const answer = useActionData<typeof action>();
  const hours = useRootData().firm.autoCloseHours;
  const isHydrated = useHydrated();
  const [ticks, setTicks] = useState(answer && "values" in answer ? (answer.values.bills?.split(",") ?? []) : []);
  // Some may have been ticked before the scripts arrived.
  const form = useRef<HTMLFormElement>(null);
  useSafeLayoutEffect(() => setTicks(new FormData(form.current ?? undefined).getAll("bills").map(String)), []);
  const ticked = bills.items.filter((bill) => ticks.includes(tickOf(bill)));
  const choices = {
    "Tick the Usual Ones": bills.items.filter(({ oddities }) => oddities.length === 0),
    "Tick All": bills.items,
    Clear: [],
  };
  const customer = (bill: OpenBill): ReactNode => (
    <label>
      <input
        type="checkbox"
        name="bills"
        value={tickOf(bill)}
        aria-label={`${bill.contactName}, bill ${shortId(bill.id)}`}
        checked={ticked.includes(bill)}
        onChange={({ target }) =>
          setTicks(target.checked ? [...ticks, target.value] : ticks.filter((tick) => tick !== target.value))
        }
      />
      {bill.contactName}
    </label>
  );
  return (
    <>
      <PageHeading
        title="Open Bills"
        lead={`Closing a bill issues its invoice or receipt${bills.items.some(({ onCredit }) => onCredit) ? ", or makes a trip on credit ready for its monthly invoice" : ""}.${hours > 0 ? ` One with nothing unusual closes by itself ${describeMinutes(hours * 60)} after its trip.` : ""}`}
      />
      <SearchForm placeholder="ID, name, email or phone" />
      <StyledForm ref={form} method="post" replace css={styles}>
        <Box mb="4" _empty={{ display: "none" }}>
          {answer &&
            ("left" in answer ? <LeftOpen outcome={answer} bills={bills.items} /> : <FormAlert failure={answer} />)}
        </Box>
        {isHydrated && bills.total > 0 && (
          <Flex wrap="wrap" gap="2" mb="3">
            {Object.entries(choices).map(([label, chosen]) => (
              <Button
                key={label}
                type="button"
                variant="outline"
                size="sm"
                onClick={() => setTicks(chosen.map(tickOf))}
              >
                {label}
              </Button>
            ))}
          </Flex>
        )}
        <DataTable
          list={bills}
          noun={["open bill", "open bills"]}
          emptyText="No open bills."
          columns={{ Customer: customer, ...COLUMNS }}
        />
        {bills.total > 0 && (
          <div className="closing">
            <p role="status">{isHydrated && describeTicked(ticked)}</p>
            <SubmitButton busyLabel="Closing...">Close Ticked Bills</SubmitButton>
          </div>
        )}
      </StyledForm>
    </>
  );
}
