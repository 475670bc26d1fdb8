export type Engine = "sqlite" | "postgres";

/** Whether the database refused a hold because the driver's time is already held. */
export function isOverlap(error: unknown): boolean {
  return error instanceof Error && error.message.includes("holds_never_overlap");
}
