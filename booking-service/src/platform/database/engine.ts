export type Engine = "sqlite" | "postgres";

/** Whether the database refused a hold because the driver's time is already held. */
export function isOverlap(error: unknown): boolean {
  return error instanceof Error && error.message.includes("holds_never_overlap");
}

const OUTAGE_CODE =
  /^(SQLITE_(FULL|IOERR|BUSY|CANTOPEN|READONLY)|08|53|57P|57014|ECONN|EPIPE|ETIMEDOUT|ENOTFOUND|EAI_AGAIN)/;
/** These have no code of their own. The last two are what remains of a group of transactions that SQLite gave up. */
const OUTAGE_MESSAGE =
  /^(Connection terminated|Client .*not queryable|timeout exceeded when trying to connect|cannot commit - no transaction|SQLite has rolled)/;

/** Whether the database is full or out of reach, as against a fault in our code. */
export function isOutage(error: { code?: string; message: string }): boolean {
  return OUTAGE_CODE.test(error.code ?? "") || OUTAGE_MESSAGE.test(error.message);
}
