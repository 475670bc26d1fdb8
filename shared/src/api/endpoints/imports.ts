import { MAX_IMPORT_BYTES } from "../../domain/limits.ts";
import { BASE64_GROWTH, byTextId, type Endpoints } from "../endpoint.ts";
import {
  bookingsImportSchema,
  bookingsPreviewSchema,
  customersPreviewSchema,
  driversPreviewSchema,
  importCountsSchema,
  importFileSchema,
} from "../schemas/import.ts";

const PREVIEW = { input: importFileSchema, maxBodyBytes: MAX_IMPORT_BYTES * BASE64_GROWTH };
const SAVE = { summary: "Save a checked file, all or nothing", params: byTextId, output: importCountsSchema };

export const IMPORTS_ENDPOINTS = {
  previewDrivers: {
    ...PREVIEW,
    route: "POST /admin/driver-imports",
    permission: "drivers:manage",
    summary: "Check a file of drivers, saving none",
    output: driversPreviewSchema,
  },
  importDrivers: {
    ...SAVE,
    route: "POST /admin/driver-imports/:id/save",
    permission: "drivers:manage",
    changesCatalogue: true,
  },
  previewCustomers: {
    ...PREVIEW,
    route: "POST /admin/customer-imports",
    permission: "customers:manage",
    summary: "Check a file of customers, saving none",
    output: customersPreviewSchema,
  },
  importCustomers: { ...SAVE, route: "POST /admin/customer-imports/:id/save", permission: "customers:manage" },
  previewBookings: {
    ...PREVIEW,
    route: "POST /admin/booking-imports",
    permission: "bookings:write",
    summary: "Check a file of coming bookings, saving none",
    output: bookingsPreviewSchema,
  },
  importBookings: {
    ...SAVE,
    route: "POST /admin/booking-imports/:id/save",
    permission: "bookings:write",
    input: bookingsImportSchema,
  },
} as const satisfies Endpoints;
