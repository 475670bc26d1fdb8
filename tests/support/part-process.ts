import { spawn } from "node:child_process";
import { once } from "node:events";
import { codePath } from "../../cli/src/paths.ts";

/** One more process of a built part, as an operator would run it beside the first. Resolves when it is ready. */
export function startPartProcess(folder, env, launcher = []) {
  const [program, ...args] = [...launcher, process.execPath, codePath(folder, "dist/main.js")];
  const child = spawn(program, args, {
    cwd: codePath(folder),
    stdio: ["ignore", "inherit", "inherit", "ipc"],
    env: { PATH: process.env.PATH, NODE_ENV: "production", ...env },
  });
  const exited = once(child, "exit");
  const stop = (signal = "SIGKILL") => {
    child.kill(signal);
    return exited;
  };
  return new Promise((resolve, reject) => {
    child.on("message", (report) => {
      if (report.kind === "ready") resolve({ stop, pid: child.pid });
      if (report.kind === "failed") reject(new Error(report.reason));
    });
    exited.then(([code]) => reject(new Error(`${folder} exited with ${code}`)));
  });
}
