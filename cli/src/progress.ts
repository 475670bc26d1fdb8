const REMINDER_MS = 20_000;

/** Says what is being done, that it is still being done, and how long it took. */
export async function step<Result>(doing: string, work: () => Promise<Result>): Promise<Result> {
  const startedAt = performance.now();
  const seconds = (): string => `${((performance.now() - startedAt) / 1000).toFixed(1)} s`;
  console.log(`${doing}...`);
  const reminder = setInterval(() => console.log(`  still working (${seconds()})`), REMINDER_MS);
  try {
    const result = await work();
    console.log(`  done in ${seconds()}`);
    return result;
  } finally {
    clearInterval(reminder);
  }
}

/** For once the product is running, when its output is the parts' JSON lines. */
export function logError(msg: string): void {
  console.error(JSON.stringify({ level: 50, time: Date.now(), pid: process.pid, name: "drivesaathi", msg }));
}
