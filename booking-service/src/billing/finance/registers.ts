// Programs rely on these columns, so add new ones at the end.

import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { PAISE_PER_RUPEE } from "@drivesaathi/shared/domain/money";
import { stateName } from "@drivesaathi/shared/domain/states";
import type { Columns } from "../../platform/write-csv.ts";
import { dateAndTime } from "../../platform/write-csv.ts";
import type { Issued } from "../documents/document-store.ts";
import type { MovementRow } from "./finance-store.ts";

/** What takes value back is negative, so that a column can be added up. */
const signed =
  (paiseOf: (document: Issued) => number) =>
  (document: Issued): number =>
    ((["CRN", "RFV"].includes(document.series) ? -1 : 1) * paiseOf(document)) / PAISE_PER_RUPEE;

const tax = (...names: string[]): ((document: Issued) => number) =>
  signed(({ gst }) => gst?.taxes.find(({ name }) => names.includes(name))?.paise ?? 0);

export const DOCUMENT_COLUMNS: Columns<Issued> = {
  number: ({ number }) => number,
  date: ({ issuedAt }) => toDateField(issuedAt),
  type: ({ title }) => title,
  against: ({ against }) => against?.number,
  booking_id: ({ bookingId }) => bookingId,
  customer: ({ buyer }) => buyer.name,
  customer_gstin: ({ buyer }) => buyer.gstin,
  place_of_supply: ({ gst }) => gst && `${gst.placeOfSupply}-${stateName(gst.placeOfSupply)}`,
  sac: ({ gst }) => gst?.sac,
  gst_percent: ({ gst }) => gst?.percent,
  taxable_value: signed(({ gst, servicePaise }) => gst?.taxablePaise ?? servicePaise),
  cgst: tax("CGST"),
  sgst_or_utgst: tax("SGST", "UTGST"),
  igst: tax("IGST"),
  tolls_and_parking: signed(({ expensesPaise }) => expensesPaise),
  total: signed(({ servicePaise, expensesPaise }) => servicePaise + expensesPaise),
};

export const ENTRY_COLUMNS: Columns<MovementRow> = {
  id: ({ id }) => id,
  at: ({ at }) => dateAndTime(at),
  kind: ({ kind }) => kind,
  amount: ({ amountPaise }) => amountPaise / PAISE_PER_RUPEE,
  method: ({ method }) => method,
  reference: ({ reference }) => reference,
  booking_id: ({ bookingId }) => bookingId,
  customer: ({ contactName }) => contactName,
  driver_id: ({ driverId }) => driverId,
  driver: ({ driverName }) => driverName,
};
