import { Box, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { DriverRecord, TimeOff } from "@drivesaathi/shared/api/schemas/driver-record";
import { describeSlot, parseSlot } from "@drivesaathi/shared/domain/hire";
import { toDateField } from "@drivesaathi/shared/domain/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { InputField } from "~/components/forms/field.tsx";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { loadDriver } from "~/routes/admin/drivers/drivers/load-driver.server.ts";
import { afterDriverChange } from "~/server/bookings/after-driver-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber, safeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { buttonLook } from "~/theme/recipes.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<{ driver: DriverRecord; timeOff: TimeOff[]; today: string }> {
  const { driver } = await loadDriver(visit);
  return {
    driver,
    timeOff: orThrow(await callService(visit, "listTimeOff", { driverId: driver.id, input: { pageSize: 100 } })).items,
    today: toDateField(Date.now()),
  };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const id = routeNumber(visit, "driverId");
  const typed = await readForm(visit.request);
  const reply = typed.remove
    ? await callService(visit, "removeTimeOff", { driverId: id, id: safeId(typed.remove) })
    : await callService(visit, "addTimeOff", { driverId: id, input: typed });
  return finishForm(reply, {
    next: (flagged) =>
      afterDriverChange(
        visit,
        typed.remove ? "Time Off Removed" : "Time Off Added",
        flagged,
        withQuery("/admin/drivers", visit.request),
        id,
      ),
    failed: "Nothing was changed.",
    typed,
  });
}

const listStyles: SystemStyleObject = {
  "& li": {
    display: "flex",
    alignItems: "center",
    justifyContent: "space-between",
    gap: "3",
    py: "2",
    borderTop: "1px solid {colors.line}",
  },
  "& button": buttonLook("outline", "sm"),
};

export default function DriverTimeOff(): ReactNode {
  const { driver, timeOff, today } = useLoaderData<typeof loader>();
  return (
    <FormDialog title={`Time Off for ${driver.name}`} values={{ fromDate: today }}>
      <InputField name="fromDate" label="First Day" type="date" required />
      <InputField name="fromTime" label="From (optional)" type="time" hint="Empty is the whole day." />
      <InputField name="toDate" label="Last Day" type="date" hint="Empty is the same day." />
      <InputField name="toTime" label="Until (optional)" type="time" />
      <InputField
        wide
        name="reason"
        label="Reason (optional)"
        hint="Only staff see it. Bookings in this time are kept, and flagged for you to reassign. Those for any driver go to someone who is free."
        maxLength={MAX_LENGTH.place}
      />
      <DialogActions>
        <SubmitButton busyLabel="Saving...">Add Time Off</SubmitButton>
      </DialogActions>
      {timeOff.length > 0 && (
        <Box as="section" className="wide" css={listStyles}>
          <Heading as="h3" size="md" mb="2">
            Already Given
          </Heading>
          <ul>
            {timeOff.map((leave) => (
              <li key={leave.id}>
                <div>
                  <p>{describeSlot(parseSlot(leave))}</p>
                  <p className="muted">{leave.reason}</p>
                </div>
                <button type="submit" name="remove" value={leave.id}>
                  Remove
                </button>
              </li>
            ))}
          </ul>
        </Box>
      )}
    </FormDialog>
  );
}
