import type { Generated } from "kysely";

/** What bookings add up to. Hourly hires have `hours`, and daily ones `days`. */
export interface ReportSums {
  trips: number;
  hours: number;
  days: number;
  takingsPaise: number;
  cancellations: number;
  noShows: number;
  customers: number;
  repeatCustomers: number;
}

/** Months are counted from the year 0. */
export interface ReportFiguresTable extends ReportSums {
  kind: "firm" | "city" | "driver";
  month: number;
  /** Empty, the city in lower case, or the driver's id. */
  name: string;
  /** The month in which these customers were last counted here. A report that begins after it has yet to count them. */
  since: number;
}

export interface ReportTables {
  reportFigures: ReportFiguresTable;
  /** What each booking has added, so that it can be taken back. `firstSeq` is shared by one customer's bookings. */
  reportParts: { seq: number; firstSeq: number; json: string };
  /** Triggers note the bookings that have to be counted again. */
  reportChanges: { id: Generated<number>; seq: number };
  reportLock: { id: 1 };
}
