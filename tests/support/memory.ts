import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";

/** A process's resident memory now (VmRSS) or at its peak (VmHWM). Linux only. */
export function memoryMb(pid, field = "VmRSS") {
  return (Number(new RegExp(`${field}:\\s+(\\d+)`).exec(readFileSync(`/proc/${pid}/status`, "utf8"))[1]) * 1024) / 1e6;
}

export function processTree(pid) {
  const rows = execFileSync("ps", ["-A", "-o", "ppid=,pid="], { encoding: "utf8" }).trim().split("\n");
  const children = rows.map((row) => row.trim().split(/\s+/).map(Number)).filter(([parent]) => parent === pid);
  return [pid, ...children.flatMap(([, child]) => processTree(child))];
}
