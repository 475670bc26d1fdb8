import { MAX_IMPORT_BYTES } from "@drivesaathi/shared/domain/limits";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { forkProgram } from "../fork-program.ts";
import { invalidField, Refusal } from "../refusal.ts";
import type { Layout, ReadFile } from "./layout.ts";

const TIMEOUT_MS = 45_000;

/** In another process, so that a large file holds up no request, and a hostile one can exhaust only that process. */
export function readInChildProcess<Details extends object>(
  { kind }: Layout<Details>,
  bytes: Buffer,
): Promise<ReadFile<Details>> {
  if (bytes.length > MAX_IMPORT_BYTES) throw invalidField("file", "import.too_large");
  const reader = forkProgram("import-reader", TIMEOUT_MS);
  return new Promise((resolve, reject) => {
    reader.once("message", (answer: ReadFile<Details> | { reason: Phrase }) =>
      "reason" in answer ? reject(new Refusal("invalid_input", answer.reason).marking("file")) : resolve(answer),
    );
    reader.once("close", () => reject(invalidField("file", "import.unreadable", { kind })));
    reader.on("error", reject);
    reader.send({ kind, bytes });
  });
}
