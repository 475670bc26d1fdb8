import { Button, Flex } from "@chakra-ui/react";
import { formatDate, monthOf } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { Link, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { companyPath, invoicingPath, MonthLinks, monthName } from "~/components/finance/company-links.tsx";
import { FieldsFrom, formStyles, InputField, type Option, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { countOf } from "../companies/company-words.tsx";
import { filterStyles } from "../companies/filter-styles.ts";
import { loadPreview, submitInvoices } from "./invoicing.server.ts";
import { OutcomeNotice } from "./outcome-notice.tsx";
import { PreviewTable } from "./preview-table.tsx";

export const meta = privateMeta("Invoice a Month");
export const shouldRevalidate = keepPageOnOutage;
export const loader = loadPreview;
export const action = submitInvoices;

function Dating({ month, chosen = "false" }: { month: string; chosen: string | undefined }): ReactNode {
  const options: Option[] = [
    ["false", "Today"],
    ["true", `${formatDate(monthOf(month).endsAt - 1)}, the month's last day`],
  ];
  return (
    <FieldsFrom values={{ atMonthEnd: chosen }}>
      <div>
        <TickGroup type="radio" name="atMonthEnd" legend="Invoice Date" options={options} />
        <p className="muted">
          The date decides which month's GST return has it, and starts the days of credit. After one invoice is dated
          today, no other can be dated earlier.
        </p>
      </div>
    </FieldsFrom>
  );
}

export default function InvoiceMonth(): ReactNode {
  const { month, only, preview, isOver } = useLoaderData<typeof loader>();
  const { companies, earlierMonths, mayDateAtMonthEnd } = preview;
  const answer = useActionData<typeof action>();
  const failure = answer && "toast" in answer ? answer : undefined;
  const ready = companies.filter(({ totalPaise, needsAddress }) => totalPaise > 0 && !needsAddress);
  const totalPaise = ready.reduce((sum, each) => sum + each.totalPaise, 0);
  return (
    <>
      <PageHeading
        title={`Invoices for ${monthName(month)}`}
        lead={`${only ? `${only.name} gets` : "Each company and regular gets"} one invoice for the closed trips that started in this month.`}
      >
        <Button asChild variant="outline">
          <Link to={only ? companyPath(only.id) : "/admin/companies"}>
            {only ? "Back to the Company" : "All Companies"}
          </Link>
        </Button>
      </PageHeading>
      <StyledForm css={filterStyles} key={month} aria-label="Choose a month">
        {only && <input type="hidden" name="companyId" value={only.id} />}
        <InputField
          name="month"
          label="Month"
          type="month"
          defaultValue={month}
          min="2000-01"
          max="2999-12"
          pattern="2\d{3}-(0[1-9]|1[0-2])"
          required
        />
        <div className="buttons">
          <Button type="submit" variant="outline">
            Show
          </Button>
        </div>
      </StyledForm>
      <StyledForm
        css={formStyles}
        key={`invoices of ${month}`}
        method="post"
        action={invoicingPath(month, only?.id)}
        replace
      >
        <input type="hidden" name="month" value={month} />
        {ready.map(({ id, totalPaise, name }) => (
          <input key={id} type="hidden" name={`company${id}`} value={`${totalPaise} ${name}`} />
        ))}
        <FormAlert failure={failure} />
        {answer && "made" in answer && <OutcomeNotice outcome={answer} />}
        {earlierMonths.length > 0 && (
          <Notice tone="warning">
            Earlier months are still waiting: <MonthLinks months={earlierMonths} companyId={only?.id} />
          </Notice>
        )}
        <div>
          <PreviewTable month={month} rows={companies} />
        </div>
        {ready.length > 0 && (
          <>
            {!isOver && (
              <Notice tone="warning">This month is not over. Trips that close later will need another invoice.</Notice>
            )}
            {mayDateAtMonthEnd && <Dating month={month} chosen={failure?.values.atMonthEnd} />}
            <Flex wrap="wrap" align="center" gap="3">
              <SubmitButton busyLabel="Making...">{`Make ${countOf(ready.length, "Invoice")} for ${formatRupees(totalPaise)}`}</SubmitButton>
              <p className="muted">{`Each is ${mayDateAtMonthEnd ? "" : "dated today, and "}mailed at once if its company has an email.`}</p>
            </Flex>
          </>
        )}
      </StyledForm>
    </>
  );
}
