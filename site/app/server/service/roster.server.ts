import {
  type ImportCounts,
  type ImportPreview,
  importCountsSchema,
  importPreviewSchema,
} from "@drivesaathi/shared/api/schemas/driver-import";
import {
  type DriverRecord,
  driverRecordPageSchema,
  driverRecordSchema,
  type Flagged,
  flaggedSchema,
  type SavedDriver,
  savedDriverSchema,
  type TimeOff,
  timeOffPageSchema,
} from "@drivesaathi/shared/api/schemas/driver-record";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import type { Fields } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import type { Reply } from "~/server/reply.server.ts";
import { callService } from "./call.server.ts";

const IMPORT_TIMEOUT_MS = 60_000;

export function listRoster(visit: Visit, query: object): Promise<Reply<Page<DriverRecord>>> {
  return callService(visit, "GET", "admin/drivers", driverRecordPageSchema, query);
}

export function fetchDriverRecord(visit: Visit, id: number): Promise<Reply<DriverRecord>> {
  return callService(visit, "GET", `admin/drivers/${id}`, driverRecordSchema);
}

export function addDriver(visit: Visit, details: object): Promise<Reply<SavedDriver>> {
  return callService(visit, "POST", "admin/drivers", savedDriverSchema, details);
}

export function updateDriver(visit: Visit, id: number, details: object): Promise<Reply<SavedDriver>> {
  return callService(visit, "PUT", `admin/drivers/${id}`, savedDriverSchema, details);
}

export function setRetired(visit: Visit, id: number, retired: boolean): Promise<Reply<Flagged>> {
  return callService(visit, "PUT", `admin/drivers/${id}/retired`, flaggedSchema, { retired });
}

export function listTimeOff(visit: Visit, driverId: number): Promise<Reply<Page<TimeOff>>> {
  return callService(visit, "GET", `admin/drivers/${driverId}/time-off`, timeOffPageSchema, { pageSize: 100 });
}

export function addTimeOff(visit: Visit, driverId: number, fields: Fields): Promise<Reply<Flagged>> {
  return callService(visit, "POST", `admin/drivers/${driverId}/time-off`, flaggedSchema, fields);
}

export function removeTimeOff(visit: Visit, driverId: number, id: string): Promise<Reply<Flagged>> {
  return callService(visit, "DELETE", `admin/drivers/${driverId}/time-off/${id}`, flaggedSchema);
}

export function previewImport(visit: Visit, base64: string): Promise<Reply<ImportPreview>> {
  return callService(visit, "POST", "admin/driver-imports", importPreviewSchema, { file: base64 }, IMPORT_TIMEOUT_MS);
}

export function saveImport(visit: Visit, id: string): Promise<Reply<ImportCounts>> {
  return callService(visit, "POST", `admin/driver-imports/${id}/save`, importCountsSchema, {}, IMPORT_TIMEOUT_MS);
}
