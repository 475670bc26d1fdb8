import { randomUUID } from "node:crypto";
import { DAY_MS, toDateField, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { sampleCustomer } from "../../booking-service/src/demo/sample-people.ts";
import { OWNER, PASSWORD } from "./api-client.ts";
import { CITIES, companiesFor, LOGINS } from "./generate-firm.ts";
import { seededRandom } from "./seeded-random.ts";

/** Makes the calls behind one of the admin's screens together, as its loader does. Gives the worst reply. */
function screenOf(desk, paths) {
  return async () => {
    const replies = await Promise.all(paths().map((path) => desk.get(`admin/${path}`)));
    return replies.find(({ status }) => status >= 300) ?? replies[0];
  };
}

/** The screens that go through every driver, company or customer. They are measured, but their plans are not checked. */
export async function sweepingCalls(api, bookings, now) {
  const { int } = seededRandom(7);
  const desk = await api.logIn(OWNER);
  const name = () => sampleCustomer(int(1, bookings / 10)).name;
  return {
    "Finance, settle all drivers": screenOf(desk, () => ["finance/payouts/preview"]),
    "Finance, invoice a month": screenOf(desk, () => [`finance/invoices?month=${toMonthField(now)}`]),
    "Customers, by part of a name": screenOf(desk, () => [`customer-records?search=${name()}`]),
    "Report by driver": screenOf(desk, () => ["finance/report?by=driver"]),
  };
}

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
  const screen = (paths) => screenOf(desk, paths);
  const recentMonth = () => toMonthField(now - pick([0, 31]) * DAY_MS);
  function ofCompany() {
    const id = int(1, companiesFor(bookings));
    return (part) => `companies/${id}${part}`;
  }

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
    "Staff list from a date, by status or city": () =>
      desk.get("admin/bookings", {
        from: toDateField(now - int(1, 60) * DAY_MS),
        ...pick([{ status: "completed" }, { city: pick(CITIES) }]),
      }),
    "Staff search by id, name, email or phone": searchFor(() =>
      pick([pick(ids), anyone().name, anyone().email, anyone().phone.slice(3)]),
    ),
    "Staff search by surname alone": searchFor(() => anyone().name.split(" ")[1]),
    Schedule: () =>
      desk.get("admin/schedule", { date: soon(), days: pick([1, 7]), ...pick([{}, { city: pick(CITIES) }]) }),
    Dashboard: () => desk.get("admin/dashboard"),
    "Finance, payments": screen(() => {
      const month = recentMonth();
      return [`finance/summary?month=${month}`, `finance/payments?month=${month}&page=${int(1, 3)}`];
    }),
    "Finance, dues": screen(() => ["finance/dues", "finance/ageing?pageSize=5"]),
    "Finance, drivers": screen(() => [`finance/drivers?page=${int(1, 3)}`]),
    "Finance, a driver's statement": screen(() => [`drivers/${int(1, bookings / 100)}/statement`]),
    "Finance, payouts": screen(() => ["finance/payouts"]),
    "Finance, one payout": screen(() => [`finance/payouts/${int(1, 12)}`]),
    "Finance, month end": screen(() => [`finance/month-end?month=${recentMonth()}`, "finance/ledgers"]),
    Companies: screen(() => ["companies"]),
    "A company": screen(() => ["", "/invoices"].map(ofCompany())),
    "A company's statement": screen(() => ["", "/statement"].map(ofCompany())),
    Customers: screen(() => [`customer-records?page=${int(1, 5)}`]),
    "Customers, by phone or email": screen(() => [
      `customer-records?search=${pick([anyone().email, anyone().phone.slice(3)])}`,
    ]),
    "A customer": screen(() => {
      const id = int(1, bookings / 10);
      return [`customer-records/${id}`, `bookings?customerRecordId=${id}`];
    }),
    "Report by month": screen(() => [`finance/report?${pick(["", `city=${pick(CITIES)}`])}`]),
    "Report by city": screen(() => ["finance/report?by=city"]),
  };
}
