import type { Dashboard } from "@drivesaathi/shared/api/schemas/dashboard";
import type { Slot } from "@drivesaathi/shared/domain/hire";
import { daysOf } from "@drivesaathi/shared/domain/hire";
import { DAY_MS, startOfDay, toDateField } from "@drivesaathi/shared/domain/india-time";
import { countWithStanding } from "../billing/finance/finance-store.ts";
import { listDeskBookings, listTripsDuring } from "../bookings/desk-store.ts";
import { listRecentActivity } from "../bookings/history-store.ts";
import { listRoster } from "../fleet/search-store.ts";
import { listMail } from "../messages/outbox-store.ts";
import { countCmsTasks } from "../platform/cms/cms-task-store.ts";
import { SHORT_COUNT } from "../platform/database/paging.ts";
import type { Db } from "../platform/database/tables.ts";
import type { Deps } from "../platform/deps.ts";
import { readDailyTally, readTally } from "../platform/tally-store.ts";

const CHART_DAYS = 14;

const first = (pageSize: number): { page: number; pageSize: number } => ({ page: 1, pageSize });

async function listDailyFigures(db: Db, period: Slot): Promise<Dashboard["days"]> {
  const made = await readDailyTally(db, "bookings", period);
  const taken = await readDailyTally(db, "takings", period);
  return daysOf(period).map(({ startsAt }) => ({
    date: toDateField(startsAt),
    bookings: made.get(startsAt) ?? 0,
    takingsPaise: taken.get(startsAt) ?? 0,
  }));
}

export async function readDashboard({ db, now }: Deps): Promise<Dashboard> {
  const at = now();
  const tomorrow = startOfDay(at) + DAY_MS;
  return {
    totalBookings: await readTally(db, "bookings"),
    activeUsers: await readTally(db, "customers"),
    recentActivity: await listRecentActivity(db, 6),
    today: await listTripsDuring(db, { startsAt: startOfDay(at), endsAt: tomorrow }, first(10), at, SHORT_COUNT),
    attention: {
      bookings: await listDeskBookings(db, { ...first(6), status: "attention" }, at, SHORT_COUNT),
      jobs: await listDeskBookings(db, { ...first(6), status: "unseen" }, at, SHORT_COUNT),
      refundsOwed: await countWithStanding(db, "owed"),
      refundsToCredit: await countWithStanding(db, "to_credit"),
      licences: await listRoster(db, { ...first(4), show: "licence" }, at),
      unsentMail: (await listMail(db, { ...first(1), show: "problems" })).total,
      waitingCmsTasks: await countCmsTasks(db),
    },
    days: await listDailyFigures(db, { startsAt: tomorrow - CHART_DAYS * DAY_MS, endsAt: tomorrow }),
  };
}
