import type { Fields } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { ANY_DRIVER } from "./driver-and-price.tsx";
import { timeOf } from "./find-offer.server.ts";
import { acceptedOverLimit } from "./payer-fields.tsx";

/** Gives `send` the form as the service names it, for one trip or for a series. */
export function sendCall<Value>(typed: Fields, send: (input: Fields) => Promise<Reply<Value>>): Promise<Reply<Value>> {
  const { chosenDriver } = typed;
  const amounts = ["agreed", "monthly"].filter((name) => typed[name]?.trim());
  return sendInPaise(typed, amounts, (fields) =>
    send({
      ...(chosenDriver !== ANY_DRIVER && { driverId: chosenDriver }),
      quotedRatePaise: typed[`rate${chosenDriver}`],
      quotedTotalPaise: typed[`total${chosenDriver}`],
      ...fields,
      companyId: typed.companyId || undefined,
      overLimitPaise: acceptedOverLimit(typed),
      ...((typed.hire || typed.tripType) && timeOf(typed)),
      // With a list on show and nothing chosen, the driver who was chosen has left it. They are not swapped silently.
      ...(!chosenDriver && typed.offeredTime && { city: undefined }),
    }),
  );
}
