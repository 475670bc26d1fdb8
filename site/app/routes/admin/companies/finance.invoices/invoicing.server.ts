import type { Company } from "@drivesaathi/shared/api/schemas/company";
import type { InvoicedMonth, InvoicesPreview } from "@drivesaathi/shared/api/schemas/invoice";
import { monthOf, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, type TypedResponse } from "@remix-run/node";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { readQuery, requestedMonth } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { explain, orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure } from "~/shell/toast-message.ts";

interface MonthPreview {
  month: string;
  /** Set when the page is about one company alone. */
  only: Pick<Company, "id" | "name"> | null;
  preview: InvoicesPreview;
  isOver: boolean;
}

export async function loadPreview(visit: LoaderFunctionArgs): Promise<MonthPreview> {
  await requireStaff(visit, "finance:manage");
  const query = readQuery(visit.request);
  const company = query.companyId
    ? orThrow(await callService(visit, "showCompany", { id: routeNumber({ params: query }, "companyId") }))
    : null;
  const thisMonth = toMonthField(Date.now());
  const previewOf = async (month: string): Promise<MonthPreview> => ({
    month,
    only: company && { id: company.id, name: company.name },
    preview: orThrow(await callService(visit, "previewInvoices", { input: { month, companyId: company?.id } })),
    isOver: month < thisMonth,
  });
  if (query.month) return previewOf(requestedMonth(visit.request));
  const last = await previewOf(toMonthField(monthOf(thisMonth).startsAt - 1));
  return last.preview.companies.some(({ totalPaise, openTrips }) => totalPaise > 0 || openTrips > 0)
    ? last
    : previewOf(thisMonth);
}

export interface Outcome extends InvoicedMonth {
  /** By company. They come from the form, as one that has been invoiced is no longer in the preview. */
  names: Record<number, string>;
}

/** Makes only what the page showed: the form has a field for each company, with its total and its name. */
export async function submitInvoices(visit: ActionFunctionArgs): Promise<TypedResponse<FormFailure | Outcome>> {
  await requireStaff(visit, "finance:manage");
  const typed = await readForm(visit.request);
  const shown = Object.entries(typed)
    .filter(([field]) => /^company\d+$/.test(field))
    .map(([field, value = ""]) => {
      const [total, ...name] = value.split(" ");
      return { id: Number(field.replace("company", "")), totalPaise: Number(total), name: name.join(" ") };
    });
  const reply = await callService(visit, "invoiceMonth", {
    input: { month: typed.month, atMonthEnd: typed.atMonthEnd, companies: shown },
  });
  if (!reply.ok) {
    // Each company is saved by itself, so a failure may have come part of the way through.
    const reason = explain(reply.problem, "Not all of the invoices were made. Try again: none is made twice.");
    return formFailure(reply.problem.status, failure("Error", reason), typed);
  }
  const names = Object.fromEntries(shown.map(({ id, name }) => [id, name]));
  return json({ ...reply.value, names }, reply.value.left.length > 0 ? 409 : 200);
}
