import type { ChildProcess } from "node:child_process";
import pLimit from "p-limit";
import type { OpaqueLogo } from "../../firm/brand/opaque-logo.ts";
import { forkProgram } from "../../platform/fork-program.ts";
import { refusal } from "../../platform/refusal.ts";
import type { Statement } from "../payouts/draw-settlement.ts";
import type { Issued } from "./document-store.ts";

export type PrintJob = { logo?: OpaqueLogo } & (
  | { kind: "document"; document: Issued }
  | { kind: "statement"; statement: Statement }
);
export type PrintResult = { content: Buffer } | { error: unknown };

const MAX_WAITING = 50;
/** Only for a printer that hangs. A month of a thousand duties takes seconds. */
const TIMEOUT_MS = 120_000;
const IDLE_MS = 30_000;

const oneAtATime = pLimit(1);
let printer: ChildProcess | undefined;
let ending: NodeJS.Timeout | undefined;

function startPrinter(): ChildProcess {
  const started = forkProgram("pdf-printer");
  // The job in hand reports its own failure, and an error that nobody hears would end the service.
  started.on("error", () => {});
  // An idle printer must not keep this process alive.
  started.unref();
  started.channel?.unref();
  return started;
}

function endPrinter(): void {
  printer?.kill("SIGKILL");
  printer = undefined;
}

function ask(child: ChildProcess, job: PrintJob): Promise<PrintResult> {
  return new Promise((resolve) => {
    function finish(result: PrintResult): void {
      child.off("message", finish).off("disconnect", fail).off("error", fail);
      clearTimeout(deadline);
      resolve(result);
    }
    function fail(cause?: Error): void {
      endPrinter();
      finish({ error: new Error("The process that draws PDFs stopped answering", { cause }) });
    }
    const deadline = setTimeout(fail, TIMEOUT_MS);
    child.on("message", finish).on("disconnect", fail).on("error", fail).send(job);
  });
}

/** Drawing would hold up every request, so one process does it. That starts when it is needed, and ends when idle. */
export function printInChildProcess(job: PrintJob): Promise<Buffer> {
  if (oneAtATime.pendingCount >= MAX_WAITING) throw refusal("unavailable.busy");
  return oneAtATime(async () => {
    clearTimeout(ending);
    if (!printer?.connected) printer = startPrinter();
    const result = await ask(printer, job);
    ending = setTimeout(endPrinter, IDLE_MS).unref();
    if ("error" in result) throw result.error;
    return result.content;
  });
}
