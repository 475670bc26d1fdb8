import { type ChildProcess, fork } from "node:child_process";

// In the build this module is part of dist/main.js, and the programs are beside it.
const isSource = import.meta.url.endsWith(".ts");

/** Starts one of the programs beside `main.ts`, with a cap on its memory and none of the settings. */
export function forkProgram(name: "import-reader" | "pdf-printer", timeoutMs?: number): ChildProcess {
  return fork(new URL(isSource ? `../${name}.ts` : `${name}.js`, import.meta.url), {
    execArgv: ["--max-old-space-size=512", ...(isSource ? ["--import=tsx"] : [])],
    env: { NODE_ENV: "production" },
    serialization: "advanced",
    timeout: timeoutMs,
    stdio: ["ignore", "ignore", "inherit", "ipc"],
  });
}
