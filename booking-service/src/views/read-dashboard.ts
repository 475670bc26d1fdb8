import type { BookingFilters, DeskBooking } from "@drivesaathi/shared/api/schemas/booking";
import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { daysOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, startOfDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import { countDues, sumDues } from "../billing/finance/finance-store.ts";
import { sumOwedByDrivers } from "../billing/finance/statement-store.ts";
import { listDeskBookings, listTripsDuring } from "../bookings/desk-store.ts";
import { listRecentActivity } from "../bookings/history-store.ts";
import { readFirm } from "../firm/firm-store.ts";
import { countApplications } from "../fleet/applications/application-store.ts";
import { listRoster } from "../fleet/search-store.ts";
import { countLeaveRequests } from "../fleet/time/leave-request-store.ts";
import { listMail } from "../messages/outbox-store.ts";
import { listTexts } from "../messages/texts/text-store.ts";
import type { Staff } from "../platform/actor.ts";
import { countCmsTasks } from "../platform/cms/cms-task-store.ts";
import { SHORT_COUNT } from "../platform/database/paging.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { readDailyTally, readTally } from "../platform/tally-store.ts";
import { shortestTrip } from "./openings.ts";
import { countFreeDrivers } from "./schedule-store.ts";

const CHART_DAYS = 14;

const first = (pageSize: number): { page: number; pageSize: number } => ({ page: 1, pageSize });

async function listDailyFigures(db: Db, staff: Staff, period: Slot): Promise<Dashboard["days"]> {
  const made = await readDailyTally(db, "bookings", period);
  const taken = can(staff, "finance:manage") ? await readDailyTally(db, "takings", period) : undefined;
  return daysOf(period).map(({ startsAt }) => ({
    date: toDateField(startsAt),
    bookings: made.get(startsAt) ?? 0,
    takingsPaise: taken && (taken.get(startsAt) ?? 0),
  }));
}

export async function readDashboard({ db, now }: Deps, staff: Staff): Promise<Dashboard> {
  const at = now();
  const today = { startsAt: startOfDay(at), endsAt: startOfDay(at) + DAY_MS };
  const fortnight = { startsAt: today.endsAt - CHART_DAYS * DAY_MS, endsAt: today.endsAt };
  const read = <Part>(permission: Permission, part: () => Promise<Part>): Promise<Part> | undefined =>
    can(staff, permission) ? part() : undefined;
  const listed = (status: BookingFilters["status"]): Promise<Page<DeskBooking>> =>
    listDeskBookings(db, staff, { ...first(6), status }, at, SHORT_COUNT);
  // The running totals are kept for the whole firm, and not by city.
  const totals = staff.account.cities === null && {
    totalBookings: await read("bookings:read", () => readTally(db, "bookings")),
    activeUsers: await read("customers:manage", () => readTally(db, "customers")),
    days: await read("bookings:read", () => listDailyFigures(db, staff, fortnight)),
  };
  return {
    ...totals,
    freeDrivers: await read("bookings:write", async () =>
      countFreeDrivers(db, staff, shortestTrip(await readFirm(db), at)),
    ),
    late: await read("bookings:read", () => listed("late")),
    running: await read("bookings:read", () => listed("running")),
    outstanding: await read("finance:manage", async () => ({
      driversPaise: await sumOwedByDrivers(db),
      customersPaise: await sumDues(db),
    })),
    recentActivity: await read("bookings:read", () => listRecentActivity(db, staff, 6)),
    today: await read("bookings:read", () => listTripsDuring(db, staff, today, first(10), at, SHORT_COUNT)),
    attention: {
      bookings: await read("bookings:read", () => listed("attention")),
      jobs: await read("bookings:write", () => listed("unseen")),
      alerts: await read("bookings:write", () => listed("alerts")),
      upiClaims: await read("finance:manage", () => listed("upi")),
      unsentTexts: (await read("bookings:write", () => listTexts(db, staff, { ...first(1), show: "problems" }, at)))
        ?.total,
      leaveRequests: await read("drivers:manage", () => countLeaveRequests(db, staff, at)),
      applications: await read("drivers:manage", () => countApplications(db, staff)),
      refundsOwed: await read("finance:manage", () => countDues(db, "owed")),
      refundsToCredit: await read("finance:manage", () => countDues(db, "to_credit")),
      licences: await read("drivers:manage", () => listRoster(db, staff, { ...first(4), show: "licence" }, at)),
      unsentMail: (await read("mail:manage", () => listMail(db, { ...first(1), show: "problems" })))?.total,
      waitingCmsTasks: await read("staff:manage", () => countCmsTasks(db)),
    },
  };
}
