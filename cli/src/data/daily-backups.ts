import type { PromiseWithChild } from "node:child_process";
import { execFile } from "node:child_process";
import { existsSync, readdirSync, rmSync, statSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { DAY_MS, HOUR_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import { reasonOf } from "@drivesaathi/shared/runtime/part-report";
import type { ResolvedSettings } from "../load-settings.ts";
import { codePath } from "../paths.ts";
import { logError } from "../progress.ts";
import { NO_SECRETS } from "../secret-settings.ts";
import { WORK_PREFIX } from "./layout.ts";

const DAILY = /^daily-\d{4}-\d\d-\d\d\.tar\.gz$/;

const namesIn = (folder: string): string[] => (existsSync(folder) ? readdirSync(folder).sort() : []);

/** Oldest first. */
export function listDailyBackups({ BACKUP_DIR }: ResolvedSettings): string[] {
  return namesIn(BACKUP_DIR)
    .filter((name) => DAILY.test(name))
    .map((name) => join(BACKUP_DIR, name));
}

function removeOld(settings: ResolvedSettings): void {
  const { DATA_DIR, BACKUP_DIR, BACKUP_DAYS } = settings;
  const abandoned = [
    ...namesIn(DATA_DIR)
      .filter((name) => name.startsWith(WORK_PREFIX))
      .map((name) => join(DATA_DIR, name)),
    ...namesIn(BACKUP_DIR)
      .filter((name) => name.endsWith(".tar.gz.partial"))
      .map((name) => join(BACKUP_DIR, name)),
  ].filter((path) => statSync(path).mtimeMs < Date.now() - DAY_MS);
  for (const path of [...listDailyBackups(settings).slice(0, -BACKUP_DAYS), ...abandoned])
    rmSync(path, { recursive: true });
}

/** One for each of India's days, in a process of its own so that it holds nothing up. Returns how to stop them. */
export function keepDailyBackups(settings: ResolvedSettings): () => Promise<unknown> {
  let running: PromiseWithChild<unknown> | undefined;

  async function backUpIfDue(): Promise<void> {
    const file = join(settings.BACKUP_DIR, `daily-${toDateField(Date.now())}.tar.gz`);
    if (settings.BACKUP_DAYS === 0 || running || existsSync(file)) return;
    running = promisify(execFile)(process.execPath, [codePath("cli/bin/drivesaathi.js"), "backup", file], {
      env: { ...process.env, ...NO_SECRETS, DATABASE_URL: settings.DATABASE_URL ?? "" },
    });
    try {
      await running;
      removeOld(settings);
    } catch (error) {
      const { signal, stderr } = error as { signal?: string; stderr?: string };
      if (!signal)
        logError(`The daily backup failed, and will be tried again in an hour: ${stderr?.trim() || reasonOf(error)}`);
    }
    running = undefined;
  }

  void backUpIfDue();
  const timer = setInterval(backUpIfDue, HOUR_MS);
  return async () => {
    clearInterval(timer);
    running?.child.kill();
    await running?.catch(() => {});
  };
}
