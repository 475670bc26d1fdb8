import { randomUUID } from "node:crypto";
import { DAY_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { OWNER, PASSWORD } from "./api-client.ts";
import { CITIES, LOGINS, sampleCustomer } from "./generate-firm.ts";
import { seededRandom } from "./seeded-random.ts";

/** The calls that must cost the same at any size, for a firm from `generateFirm`. Each gives the next such call. */
export async function hotCalls(api, bookings, now) {
  const { int, pick } = seededRandom(7);
  const desk = await api.logIn(OWNER);
  const customers = [];
  for (let number = 1; number <= LOGINS; number++)
    customers.push(await api.logIn({ email: sampleCustomer(number).email, password: PASSWORD }));
  const anyone = () => sampleCustomer(int(1, bookings / 10));
  const soon = () => toDateField(now + int(1, 25) * DAY_MS);
  const ids = (await desk.get("admin/bookings", { pageSize: 100, page: 30 })).body.items.map(({ id }) =>
    id.slice(0, 8),
  );

  async function create(who) {
    const time = { date: toDateField(now + int(35, 360) * DAY_MS), startTime: `${int(10, 20)}:00`, duration: 1 };
    return pick(customers).book({
      ...time,
      ...who,
      phone: "6000000001",
      requestKey: randomUUID(),
    });
  }
  const searchFor = (text) => () => desk.get("admin/bookings", { search: text() });

  return {
    "Create a booking": () => create({ driverId: int(1, bookings / 100) }),
    "Allot any driver": () => create({ driverId: undefined, city: pick(CITIES) }),
    "My bookings": () => pick(customers).get("bookings"),
    "Free-driver search": () =>
      api.get("drivers", {
        date: soon(),
        startTime: `${int(10, 20)}:00`,
        duration: 3,
        ...pick([{}, { city: pick(CITIES) }]),
      }),
    "Staff list": () =>
      desk.get(
        "admin/bookings",
        pick([{ page: int(1, 5) }, { status: pick(["confirmed", "completed", "cancelled"]) }, { from: soon() }]),
      ),
    "Staff search by id, name, email or phone": searchFor(() =>
      pick([pick(ids), anyone().name, anyone().email, anyone().phone.slice(3)]),
    ),
    "Staff search by surname alone": searchFor(() => anyone().name.split(" ")[1]),
    Schedule: () =>
      desk.get("admin/schedule", { date: soon(), days: pick([1, 7]), ...pick([{}, { city: pick(CITIES) }]) }),
    Dashboard: () => desk.get("admin/dashboard"),
  };
}
