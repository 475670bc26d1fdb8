import { fork } from "node:child_process";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { invalidField, Refusal } from "../../platform/refusal.ts";
import type { ReadFile } from "./read-rows.ts";

const TIMEOUT_MS = 45_000;

// In the build this module is part of dist/main.js, and the reader is beside it.
const isSource = import.meta.url.endsWith(".ts");
const READER = new URL(isSource ? "../../import-reader.ts" : "import-reader.js", import.meta.url);

/** In another process, so that a large file holds up no request, and a hostile one can exhaust only that process. */
export function readInChildProcess(bytes: Buffer): Promise<ReadFile> {
  const execArgv = ["--max-old-space-size=512", ...(isSource ? ["--import=tsx"] : [])];
  const reader = fork(READER, {
    execArgv,
    env: { NODE_ENV: "production" },
    serialization: "advanced",
    timeout: TIMEOUT_MS,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
  return new Promise((resolve, reject) => {
    reader.once("message", (answer: ReadFile | { reason: Phrase }) =>
      "reason" in answer ? reject(new Refusal("invalid_input", answer.reason).marking("file")) : resolve(answer),
    );
    reader.once("close", () => reject(invalidField("file", "import.unreadable")));
    reader.on("error", reject);
    reader.send(bytes);
  });
}
