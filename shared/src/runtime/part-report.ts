/** What a part tells the `drivesaathi` command, over Node's IPC channel, while it starts. */
export type PartReport = { kind: "ready" } | { kind: "first-account-created" } | { kind: "failed"; reason: string };

export function reasonOf(error: unknown): string {
  // A refused connection to a host with several addresses is an AggregateError with no message of its own.
  if (error instanceof AggregateError) return reasonOf(error.errors[0]);
  return error instanceof Error ? error.message : String(error);
}

/** How long a part that is stopping may take over the requests in hand. */
export const STOP_PATIENCE_MS = 20_000;
