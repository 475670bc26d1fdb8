import type { BookingsPreview } from "@drivesaathi/shared/api/schemas/import";
import { shortId } from "@drivesaathi/shared/domain/booking-status";
import { describeDuration } from "@drivesaathi/shared/domain/hire";
import { formatDate, formatTime } from "@drivesaathi/shared/domain/india-time";
import { formatRupees } from "@drivesaathi/shared/domain/money";
import { TRIP_TYPE_LABELS } from "@drivesaathi/shared/domain/tariff";
import type { ActionFunctionArgs, LoaderFunctionArgs, TypedResponse } from "@remix-run/node";
import { useActionData } from "@remix-run/react";
import type { ReactNode } from "react";
import { TickField } from "~/components/forms/tick-fields.tsx";
import { Badge } from "~/components/general/badge.tsx";
import type { Noun } from "~/components/general/pagination.tsx";
import { ImportPage } from "~/components/import/import-page.tsx";
import type { PreviewColumns } from "~/components/import/preview-table.tsx";
import { ChangeList, PreviewTable } from "~/components/import/preview-table.tsx";
import type { ImportOutcome } from "~/server/forms/submit-import.server.ts";
import { submitImport } from "~/server/forms/submit-import.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";

export const meta = privateMeta("Import Bookings");

export async function loader(visit: LoaderFunctionArgs): Promise<null> {
  await requireStaff(visit, "bookings:write");
  return null;
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<ImportOutcome<BookingsPreview>>> {
  await requireStaff(visit, "bookings:write");
  return submitImport(visit.request, "bookings", {
    preview: (input) => callService(visit, "previewBookings", { input }),
    save: (id, { sendMail }) => callService(visit, "importBookings", { id, input: { sendMail } }),
  });
}

type Row = BookingsPreview["rows"][number];

const TRIP_COLUMNS: PreviewColumns<Row> = {
  Customer: ({ contactName, contactPhone }) => (
    <div className="stack">
      {contactName}
      <span className="muted unbroken">{contactPhone}</span>
    </div>
  ),
  When: (row) => (
    <div className="stack">
      <b>{`${formatDate(row.startsAt)}, ${formatTime(row.startsAt)}`}</b>
      <span className="muted">{`${TRIP_TYPE_LABELS[row.tripType]}, ${describeDuration(row)}`}</span>
    </div>
  ),
};

const NEW_COLUMNS: PreviewColumns<Row> = {
  ...TRIP_COLUMNS,
  Places: ({ pickupLocation, dropoffLocation }) => [pickupLocation, dropoffLocation].filter(Boolean).join(" → "),
  Driver: ({ driverName, anyDriver, isSecondDriver }) => (
    <div className="stack">
      {anyDriver ? "Any driver" : driverName}
      {anyDriver && <span className="muted">{`${driverName} is free`}</span>}
      {isSecondDriver && <Badge tone="warning">Has another booking then</Badge>}
    </div>
  ),
  Price: ({ totalPaise }) => <span className="unbroken">{formatRupees(totalPaise)}</span>,
};

const BOOKED_COLUMNS: PreviewColumns<Row> = {
  ...TRIP_COLUMNS,
  Booking: ({ bookingId, cancelled }) => (
    <div className="stack">
      {bookingId && (
        <div className="actions">
          <a href={`/admin/bookings/${bookingId}`} target="_blank" rel="noreferrer">{`Open ${shortId(bookingId)}`}</a>
        </div>
      )}
      {cancelled && <Badge tone="destructive">Cancelled, and stays so</Badge>}
    </div>
  ),
  "The File Says": ({ differences }) => (differences.length > 0 ? <ChangeList changes={differences} /> : "The same"),
};

function Rows({ rows }: { rows: Row[] }): ReactNode {
  const booked = rows.filter(({ bookingId }) => bookingId);
  const differing = booked.filter(({ differences }) => differences.length > 0);
  const noun: Noun = ["row", "rows"];
  return (
    <>
      <PreviewTable
        title="Booked Differently"
        hint="These bookings stay as they are. Open one to change it. For a second driver at the same time, put both trips in the file."
        rows={differing}
        noun={noun}
        columns={BOOKED_COLUMNS}
      />
      <PreviewTable
        title="New Bookings"
        hint="Check that the dates and times have been read as you meant them."
        rows={rows.filter(({ bookingId }) => !bookingId)}
        noun={noun}
        columns={NEW_COLUMNS}
      />
      <PreviewTable
        title="Already Booked"
        rows={booked.filter((row) => !differing.includes(row))}
        noun={noun}
        columns={BOOKED_COLUMNS}
      />
    </>
  );
}

export default function ImportBookings(): ReactNode {
  return (
    <ImportPage
      kind="bookings"
      outcome={useActionData<typeof action>()}
      again="Each row is one coming trip. A row that has been imported before, or whose number has a booking at that time, is passed over. Nobody is sent any mail unless you ask."
      options={<TickField name="sendMail" label="Email confirmations and reminders to these customers" />}
    >
      {({ rows }) => <Rows rows={rows} />}
    </ImportPage>
  );
}
