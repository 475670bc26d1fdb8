import { bookingRequestSchema } from "@drivesaathi/shared/api/schemas/booking";
import { expect, test } from "vitest";
import { placeBooking } from "../../../booking-service/src/dispatch/place-booking.ts";
import { workIn } from "../../../booking-service/src/firm/work.ts";
import { TRIP } from "../../support/api-client.ts";
import { startDesk } from "../../support/service.ts";

test("bookings that are placed in one transaction stand or fall together, with their holds and their mail", async () => {
  const { deps, desk, mailTo } = await startDesk();
  const contact = { accountId: null, contactName: "Sample Caller", contactEmail: "caller@example.com" };
  const placeOn = (...dates) =>
    deps.db.transaction().execute(async (tx) => {
      const work = await workIn(tx, deps);
      for (const date of dates) {
        const request = bookingRequestSchema.parse({
          ...TRIP,
          date,
          phone: "6000000002",
          requestKey: crypto.randomUUID(),
        });
        await placeBooking(work, { role: "owner", account: desk.account }, contact, request);
      }
    });
  await desk.giveLeave(1, "2030-03-07");

  await expect(placeOn("2030-03-05", "2030-03-06", "2030-03-07")).rejects.toMatchObject({ code: "driver_busy" });
  expect((await desk.get("admin/bookings")).body.total).toBe(0);
  expect(await mailTo(contact.contactEmail)).toEqual([]);

  await placeOn("2030-03-05", "2030-03-06");
  expect((await desk.get("admin/bookings")).body.total).toBe(2);
  expect(await mailTo(contact.contactEmail)).toHaveLength(2);
});
