// A process of its own that draws PDFs; see billing/documents/print-in-child-process.ts.
import { constants, getPriority, setPriority } from "node:os";
import { drawDocument } from "./billing/documents/draw-document.ts";
import type { PrintJob, PrintResult } from "./billing/documents/print-in-child-process.ts";
import { drawSettlement } from "./billing/payouts/draw-settlement.ts";

// Not the lowest, at which a busy machine would draw almost nothing. Only root may go back up from a lower one.
setPriority(Math.max(getPriority(), constants.priority.PRIORITY_BELOW_NORMAL));
// Ctrl-C reaches this process too, while the service may still need it. It ends when the service has gone.
process.on("SIGINT", () => {});

async function print(job: PrintJob): Promise<PrintResult> {
  try {
    const drawing =
      job.kind === "document" ? drawDocument(job.document, job.logo) : drawSettlement(job.statement, job.logo);
    return { content: await drawing };
  } catch (error) {
    return { error };
  }
}

process.on("message", async (job: PrintJob) => {
  const result = await print(job);
  if (process.connected) process.send?.(result);
});
