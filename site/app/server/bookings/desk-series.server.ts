import { randomUUID } from "node:crypto";
import type { ClashChoices, Series, SeriesPlan } from "@drivesaathi/shared/api/schemas/series";
import type { Permission } from "@drivesaathi/shared/domain/permissions";
import type { LoaderFunctionArgs } from "@remix-run/node";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow, type Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

// What booking a series and changing one have in common.

export async function loadSeries(visit: LoaderFunctionArgs, permission: Permission): Promise<Series> {
  await requireStaff(visit, permission);
  return orThrow(await callService(visit, "showSeries", { id: routeNumber(visit, "seriesId") }));
}

/** A plan as a form shows it. */
export interface Preview {
  id: string;
  plan: SeriesPlan;
  /** The fields that it was made from, to tell whether the form still has them. */
  madeFrom: string;
  /** The days that were unticked in the plan before it. */
  unticked: string[];
}

type Choices = Partial<Pick<ClashChoices, "skipDates" | "substitutes">>;

const listIn = (field: string | undefined): string[] => field?.split(",").filter(Boolean) ?? [];

/** A tick holds its date, and the substitute that was shown beside it. */
function ticksIn(typed: Fields): { date: string; driverId: number }[] {
  return listIn(typed.tickedDays).map((tick) => {
    const [date = "", driverId] = tick.split(" ");
    return { date, driverId: Number(driverId ?? 0) };
  });
}

function untickedIn(typed: Fields): string[] {
  const ticked = new Set(ticksIn(typed).map(({ date }) => date));
  return listIn(typed.offeredDays).filter((date) => !ticked.has(date));
}

/** Only the clashes that were shown are dealt with, so a new one refuses the save. */
export function shownChoices(typed: Fields): Required<Choices> {
  return {
    skipDates: [...untickedIn(typed), ...listIn(typed.clashingDays)],
    substitutes: ticksIn(typed).filter(({ driverId }) => driverId),
  };
}

/** Plans again with any substitutes on offer, so that the prices and the credit limit count their days. */
export async function makePreview(
  typed: Fields,
  madeFrom: string,
  ask: (choices: Choices) => Promise<Reply<SeriesPlan>>,
): Promise<Reply<Preview>> {
  const first = await ask({});
  const substitutes = (first.ok ? first.value.days : []).flatMap(({ date, substitute }) =>
    substitute ? { date, driverId: substitute.id } : [],
  );
  const reply = substitutes.length > 0 ? await ask({ substitutes }) : first;
  if (!reply.ok) return reply;
  return { ok: true, value: { id: randomUUID(), plan: reply.value, madeFrom, unticked: untickedIn(typed) } };
}
