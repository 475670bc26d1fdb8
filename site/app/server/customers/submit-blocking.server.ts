import type { Blocking, CustomerProfile } from "@drivesaathi/shared/api/schemas/customer";
import type { ActionFunctionArgs } from "@remix-run/node";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { callService } from "~/server/service/call.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { success } from "~/shell/toast-message.ts";

const ON_NUMBER = new Map<string | undefined, Blocking>([
  ["block-number", { blocked: true, notTheLogins: false }],
  ["unblock-number", { blocked: false, notTheLogins: false }],
  ["free-number", { blocked: false, notTheLogins: true }],
]);

function numberToast({ blocked, phone, login, numberShared }: CustomerProfile): ToastMessage {
  if (!blocked)
    return success(
      "Number Unblocked",
      `${phone} can book again${login ? `, and ${login.email || "its account"} can login` : ""}.`,
    );
  if (!login) return success("Number Blocked", `Nobody can book with ${phone}. Their bookings stay.`);
  const others = numberShared ? " Someone else has booked with it, and is refused too." : "";
  return success(
    "Account Blocked",
    `${login.email || "Its account"} is logged out, and nobody can book with ${phone}.${others} Their bookings stay.`,
  );
}

/** With an intent of `block` or `unblock`, the form's `id` is a login's. With the others it is a record's. */
export async function submitBlocking(visit: ActionFunctionArgs, { id = "", intent }: Fields, to: string): FormResponse {
  const failed = "Nothing was changed.";
  const input = ON_NUMBER.get(intent);
  if (input) {
    const reply = await callService(visit, "blockCustomer", { id, input });
    return finishForm(reply, { next: (customer) => ({ to, toast: numberToast(customer) }), failed });
  }
  const blocked = intent === "block";
  const toast = blocked
    ? success(
        "Account Blocked",
        "They are logged out, and any number that is theirs alone is blocked too. Their bookings stay.",
      )
    : success("Account Unblocked", "They can login again.");
  return finishForm(await callService(visit, "setBlocked", { id, input: { blocked } }), {
    next: { to, toast },
    failed,
  });
}
