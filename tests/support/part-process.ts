import { fork } from "node:child_process";
import { once } from "node:events";
import { codePath } from "../../cli/src/paths.ts";

/** One more process of a built part, as an operator would run it beside the first. Resolves to its stop function. */
export function startPartProcess(folder, env) {
  const child = fork(codePath(folder, "dist/main.js"), {
    cwd: codePath(folder),
    execArgv: [],
    env: { NODE_ENV: "production", ...env },
  });
  const exited = once(child, "exit");
  const stop = () => {
    child.kill("SIGKILL");
    return exited;
  };
  return new Promise((resolve, reject) => {
    child.on("message", (report) => {
      if (report.kind === "ready") resolve(stop);
      if (report.kind === "failed") reject(new Error(report.reason));
    });
    exited.then(([code]) => reject(new Error(`${folder} exited with ${code}`)));
  });
}
