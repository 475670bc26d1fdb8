import { MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { afterDriverChange } from "~/server/bookings/after-driver-change.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { formFailure } from "~/server/forms/form-failure.server.ts";
import { chosenFile, readFormData, textFields, toBase64 } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";

/** Changes a driver, or adds one, perhaps from their application. */
export async function submitDriver(
  visit: Visit,
  { driverId, applicationId }: { driverId?: number; applicationId?: number } = {},
): FormResponse {
  // Twice the limit, so that a photo a little too large gets its message beside the field, with the form kept.
  const form = await readFormData(visit.request, 2 * MAX_IMAGE_BYTES);
  const typed = textFields(form);
  const file = chosenFile(form, "photo");
  const failed = "Failed to save the driver.";
  if (file && file.size > MAX_IMAGE_BYTES) {
    return formFailure(413, failure("Error", `${failed} The photo is too large.`), typed, {
      photo: "An image can be at most 10 MB.",
    });
  }

  const kept = typed.removePhoto ? null : undefined;
  const photo = file ? await toBase64(file) : kept;
  const reply = await sendInPaise(typed, ["hourlyRate", "dailyRate"], (fields) => {
    const input = { ...fields, photo };
    if (applicationId) return callService(visit, "approveApplication", { id: applicationId, input });
    return driverId
      ? callService(visit, "updateDriver", { driverId, input })
      : callService(visit, "addDriver", { input });
  });
  const backTo = withQuery("/admin/drivers", visit.request);
  return finishForm(reply, {
    next: (driver) => {
      if (driverId) return afterDriverChange(visit, "Driver Updated", driver, backTo, driverId);
      const added = `${driver.name} is now on the site.`;
      return applicationId
        ? { to: `/admin/drivers/${driver.id}/page`, toast: success("Driver Added", `${added} Send them their page.`) }
        : { to: backTo, toast: success("Driver Added", added) };
    },
    failed,
    typed,
  });
}
