import { z } from "zod";
import { MAX_IMAGE_BYTES, MAX_IMPORT_BYTES } from "../../domain/limits.ts";
import { byDriver, byNumber, byTextId, type Endpoints } from "../endpoint.ts";
import {
  busyPeriodsSchema,
  driverPageSchema,
  driverSchema,
  driverSearchSchema,
  driverSummarySchema,
  nextFreeStartSchema,
} from "../schemas/driver.ts";
import { importCountsSchema, importFileSchema, importPreviewSchema } from "../schemas/driver-import.ts";
import {
  driverInputSchema,
  driverRecordPageSchema,
  driverRecordSchema,
  flaggedSchema,
  rosterQuerySchema,
  savedDriverSchema,
  timeOffPageSchema,
  timeOffRequestSchema,
} from "../schemas/driver-record.ts";
import { dateField, wholeNumber } from "../schemas/fields.ts";
import { slotRequestSchema } from "../schemas/hire.ts";
import { listQuerySchema, pagingSchema } from "../schemas/paging.ts";
import { reviewPageSchema } from "../schemas/review.ts";

const BASE64_GROWTH = 1.5;

export const FLEET_ENDPOINTS = {
  searchDrivers: {
    route: "GET /drivers",
    permission: "public",
    summary: "Search drivers",
    input: driverSearchSchema,
    output: driverPageSchema,
  },
  summariseDrivers: {
    route: "GET /drivers/summary",
    permission: "public",
    summary: "Cities, rates and rating of all drivers",
    output: driverSummarySchema,
  },
  showDriver: {
    route: "GET /drivers/:driverId",
    permission: "public",
    summary: "One driver",
    params: byDriver,
    output: driverSchema,
  },
  downloadPhoto: {
    route: "GET /drivers/:driverId/photo",
    permission: "public",
    summary: "A driver's uploaded photo",
    params: byDriver,
    file: "image/webp",
  },
  listBusyPeriods: {
    route: "GET /drivers/:driverId/busy",
    permission: "public",
    summary: "When a driver is busy, over some days from a date",
    params: byDriver,
    input: z.object({ date: dateField, days: wholeNumber(1, 31).default(8) }),
    output: busyPeriodsSchema,
  },
  findNextFreeStart: {
    route: "GET /drivers/:driverId/next-free-start",
    permission: "public",
    summary: "The earliest start, from the one given, at which a driver is free for that long",
    params: byDriver,
    input: slotRequestSchema,
    output: nextFreeStartSchema,
  },
  listDriverReviews: {
    route: "GET /drivers/:driverId/reviews",
    permission: "public",
    summary: "A driver's reviews, newest first",
    params: byDriver,
    input: pagingSchema,
    output: reviewPageSchema,
  },
  listRoster: {
    route: "GET /admin/drivers",
    permission: "drivers:manage",
    summary: "Drivers with their private details",
    input: rosterQuerySchema,
    output: driverRecordPageSchema,
  },
  addDriver: {
    route: "POST /admin/drivers",
    permission: "drivers:manage",
    summary: "Add a driver",
    input: driverInputSchema,
    output: savedDriverSchema,
    status: 201,
    maxBodyBytes: MAX_IMAGE_BYTES * BASE64_GROWTH,
    changesCatalogue: true,
  },
  showDriverRecord: {
    route: "GET /admin/drivers/:driverId",
    permission: "drivers:manage",
    summary: "One driver, even if retired",
    params: byDriver,
    output: driverRecordSchema,
  },
  updateDriver: {
    route: "PUT /admin/drivers/:driverId",
    permission: "drivers:manage",
    summary: "Replace a driver's details",
    params: byDriver,
    input: driverInputSchema,
    output: savedDriverSchema,
    maxBodyBytes: MAX_IMAGE_BYTES * BASE64_GROWTH,
    changesCatalogue: true,
  },
  setRetired: {
    route: "PUT /admin/drivers/:driverId/retired",
    permission: "drivers:manage",
    summary: "Retire a driver, or bring them back",
    params: byDriver,
    input: z.object({ retired: z.boolean() }),
    output: flaggedSchema,
    changesCatalogue: true,
  },
  listTimeOff: {
    route: "GET /admin/drivers/:driverId/time-off",
    permission: "drivers:manage",
    summary: "A driver's present and coming time off",
    params: byDriver,
    input: pagingSchema,
    output: timeOffPageSchema,
  },
  addTimeOff: {
    route: "POST /admin/drivers/:driverId/time-off",
    permission: "drivers:manage",
    summary: "Give time off, and flag the bookings that it falls on",
    params: byDriver,
    input: timeOffRequestSchema,
    output: flaggedSchema,
  },
  removeTimeOff: {
    route: "DELETE /admin/drivers/:driverId/time-off/:id",
    permission: "drivers:manage",
    summary: "Take time off back",
    params: byDriver.extend(byNumber.shape),
    output: flaggedSchema,
  },
  previewImport: {
    route: "POST /admin/driver-imports",
    permission: "drivers:manage",
    summary: "Check a file of drivers, saving none",
    input: importFileSchema,
    output: importPreviewSchema,
    maxBodyBytes: MAX_IMPORT_BYTES * BASE64_GROWTH,
  },
  saveImport: {
    route: "POST /admin/driver-imports/:id/save",
    permission: "drivers:manage",
    summary: "Save a checked file, all or nothing",
    params: byTextId,
    output: importCountsSchema,
    changesCatalogue: true,
  },
  listReviews: {
    route: "GET /admin/reviews",
    permission: "drivers:manage",
    summary: "All reviews, hidden ones too",
    input: listQuerySchema,
    output: reviewPageSchema,
  },
  setReviewHidden: {
    route: "PUT /admin/reviews/:id/hidden",
    permission: "drivers:manage",
    summary: "Hide or show a review",
    params: byNumber,
    input: z.object({ hidden: z.boolean() }),
    changesCatalogue: true,
  },
} as const satisfies Endpoints;
