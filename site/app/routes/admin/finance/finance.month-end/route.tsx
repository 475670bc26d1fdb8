import { Box, Button, Stack, type SystemStyleObject } from "@chakra-ui/react";
import type { Ledgers } from "@drivesaathi/shared/api/schemas/month-end";
import { formatMonth, monthOf } from "@drivesaathi/shared/domain/india-time";
import { LEDGER_KEYS, TALLY_LEDGERS } from "@drivesaathi/shared/domain/tally-ledgers";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { MonthField } from "~/components/billing/month-field.tsx";
import { FilterForm } from "~/components/forms/filter-form.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Panel } from "~/components/general/panel.tsx";
import { loadMonthEnd, type ShownMonthEnd } from "~/server/finance/month-end.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { Steps } from "./steps.tsx";

export const meta = privateMeta("Month End");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ monthEnd: ShownMonthEnd; ledgers: Ledgers }> {
  return { monthEnd: await loadMonthEnd(visit), ledgers: orThrow(await callService(visit, "showLedgers")) };
}

const stepStyles: SystemStyleObject = {
  "& ol > li": { flexWrap: "wrap", rowGap: "2", py: "4", "& > div:first-of-type": { flex: "1 1 16rem" } },
  "& h3": { display: "flex", flexWrap: "wrap", alignItems: "center", gap: "2", fontWeight: "600" },
  "& .actions": { display: "flex", flexWrap: "wrap", gap: "2" },
  "& .actions a": buttonLook("outline", "sm"),
};

const ledgerStyles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { sm: "1fr 1fr", lg: "repeat(3, 1fr)" },
  gap: "3",
  my: "4",
  fontSize: "sm",
};

/** The ledgers' names under each of Tally's groups. Two settings may name one ledger. */
function byGroup(ledgers: Ledgers, { hasGstin, partyLedgers }: ShownMonthEnd): [group: string, names: string[]][] {
  const wanted = [
    ...LEDGER_KEYS.filter((key) => hasGstin || !key.endsWith("gstLedger")).map((key) => ({
      ...TALLY_LEDGERS[key],
      name: ledgers[key],
    })),
    ...partyLedgers.map((name) => ({ ...TALLY_LEDGERS.customersLedger, name })),
  ].filter(({ name }, index, all) => all.findIndex((each) => each.name === name) === index);
  return [...new Set(wanted.map(({ group }) => group))].map((group) => [
    group,
    wanted.filter((each) => each.group === group).map(({ name }) => name),
  ]);
}

export default function MonthEndPage(): ReactNode {
  const { monthEnd, ledgers } = useLoaderData<typeof loader>();
  const { month } = monthEnd;
  return (
    <>
      <FilterForm values={{ month }}>
        <MonthField name="month" label="Month" />
      </FilterForm>
      <Stack gap="4" css={stepStyles}>
        <Panel title={formatMonth(monthOf(month).startsAt)}>
          <Steps {...monthEnd} />
        </Panel>
        <Panel title="Ledgers in Tally">
          <p className="muted">
            {`These must exist in ${ledgers.tallyCompany || "the company that is open"} before you import this month's vouchers, spelt just so.`}
          </p>
          <Box as="dl" css={ledgerStyles}>
            {byGroup(ledgers, monthEnd).map(([group, names]) => (
              <div key={group}>
                <dt className="muted">{`Under ${group}`}</dt>
                {names.map((name) => (
                  <dd key={name}>
                    <b>{name}</b>
                  </dd>
                ))}
              </div>
            ))}
          </Box>
          <Button asChild variant="outline" size="sm">
            <DialogLink to="ledgers">Edit Ledger Names</DialogLink>
          </Button>
        </Panel>
      </Stack>
      <Outlet />
    </>
  );
}
