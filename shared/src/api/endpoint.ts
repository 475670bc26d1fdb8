import { z } from "zod";
import type { Permission } from "../domain/permissions.ts";
import { driverIdField } from "./schemas/driver.ts";
import { line, MAX_INT32, wholeNumber } from "./schemas/fields.ts";

/** One operation of the booking service. The service implements it and the site calls it, both checked against this. */
export interface Endpoint {
  /** Its method, and its path under /api/v1. */
  route: `${"GET" | "POST" | "PUT" | "DELETE"} /${string}`;
  permission: Permission | "public";
  summary: string;
  params?: z.ZodObject;
  /** The query string of a GET, and the JSON body of anything else. */
  input?: z.ZodType;
  /** With neither this nor `file`, the answer is `{ done: true }`. */
  output?: z.ZodType;
  /** The content type, for an answer that is not JSON. */
  file?: string;
  status?: 201 | 204;
  maxBodyBytes?: number;
  /** Set when it changes what the site's cached pages show. */
  changesCatalogue?: true;
  /** Set when it is called too often to log. */
  quiet?: true;
}

export type Endpoints = Record<string, Endpoint>;

export function splitRoute({ route }: Endpoint): { method: string; path: string } {
  const [method = "", path = ""] = route.split(" ");
  return { method, path };
}

export const doneSchema = z.object({ done: z.literal(true) });

export const BASE64_GROWTH = 1.5;

export const CSV = "text/csv; charset=utf-8";

export const PDF = "application/pdf";

export const byBooking = z.object({ bookingId: line(100) });
export const byDriver = z.object({ driverId: driverIdField });
export const byToken = z.object({ token: line(100) });
export const byTextId = z.object({ id: line(100) });
export const byNumber = z.object({ id: wholeNumber(1, MAX_INT32) });
