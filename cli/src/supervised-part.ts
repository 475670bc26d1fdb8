import { type ChildProcess, spawn } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import type { PartReport } from "@drivesaathi/shared/runtime/part-report";
import { STOP_PATIENCE_MS } from "@drivesaathi/shared/runtime/part-report";
import { SetupError } from "@drivesaathi/shared/runtime/settings";
import type { Part } from "./parts.ts";
import { codePath } from "./paths.ts";
import { logError } from "./progress.ts";

const FIRST_RESTART_MS = 1000;
const LONGEST_RESTART_MS = 30_000;
/** A part that has stayed up this long starts its delays afresh. */
const SETTLED_MS = 10_000;

function hasEnded(child: ChildProcess): boolean {
  return child.exitCode !== null || child.signalCode !== null;
}

async function waitUntilAnswering(url: string, child: ChildProcess): Promise<void> {
  while (!(await fetch(url).catch(() => undefined))?.ok) {
    if (hasEnded(child)) throw new Error("The part ended first");
    await sleep(500);
  }
}

/** Runs a part. Once it has been ready, a crash restarts it and leaves the other parts alone. */
export class SupervisedPart {
  readonly part: Part;
  createdFirstAccount = false;
  #child: ChildProcess | undefined;
  #restart: NodeJS.Timeout | undefined;
  #stopping = false;
  #delayMs = FIRST_RESTART_MS;

  constructor(part: Part) {
    this.part = part;
  }

  /** Resolves when the part is ready. */
  start(): Promise<void> {
    const { name, nodeArgs, folder, env, readyUrl } = this.part;

    const child = spawn(process.execPath, nodeArgs, {
      cwd: codePath(folder),
      env: { ...process.env, ...env },
      stdio: ["ignore", "inherit", "inherit", "ipc"],
    });
    this.#child = child;

    return new Promise((resolve, reject) => {
      const fail = (reason: string): void =>
        reject(new SetupError(`The ${name} could not start: ${reason.replace(/\.$/, "")}.`));
      let readyAt: number | undefined;
      const markReady = (): void => {
        readyAt = performance.now();
        resolve();
      };
      if (readyUrl) void waitUntilAnswering(readyUrl, child).then(markReady, () => {});
      child.on("message", (report: PartReport) => {
        if (report.kind === "first-account-created") this.createdFirstAccount = true;
        if (report.kind === "failed") fail(report.reason);
        if (report.kind === "ready") markReady();
      });
      child.on("error", (error) => fail(error.message));
      child.on("close", (code, signal) => {
        const ending = `it stopped with ${signal ?? `exit code ${code}`}`;
        if (readyAt === undefined) return fail(ending);
        if (performance.now() - readyAt > SETTLED_MS) this.#delayMs = FIRST_RESTART_MS;
        this.#restartLater(`The ${name} is down: ${ending}.`);
      });
    });
  }

  #restartLater(why: string): void {
    if (this.#stopping) return;
    logError(`${why} Starting it again in ${this.#delayMs / 1000} s.`);
    this.#restart = setTimeout(
      () => this.start().catch((error: Error) => this.#restartLater(error.message)),
      this.#delayMs,
    );
    this.#delayMs = Math.min(this.#delayMs * 2, LONGEST_RESTART_MS);
  }

  /** If it ends from now on, it is not started again. */
  stayDown(): void {
    this.#stopping = true;
    clearTimeout(this.#restart);
  }

  async stop(): Promise<void> {
    this.stayDown();
    const child = this.#child;
    if (!child || hasEnded(child)) return;
    const impatience = setTimeout(() => child.kill("SIGKILL"), STOP_PATIENCE_MS);
    child.kill("SIGTERM");
    await once(child, "exit");
    clearTimeout(impatience);
  }
}
