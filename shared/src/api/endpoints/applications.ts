import { z } from "zod";
import { MAX_IMAGE_BYTES } from "../../domain/limits.ts";
import { BASE64_GROWTH, byNumber, type Endpoints } from "../endpoint.ts";
import { applicationInputSchema, applicationPageSchema, applicationSchema } from "../schemas/application.ts";
import { driverInputSchema, savedDriverSchema } from "../schemas/driver-record.ts";
import { pagingSchema } from "../schemas/paging.ts";

export const APPLICATIONS_ENDPOINTS = {
  applyToDrive: {
    route: "POST /applications",
    permission: "public",
    summary: "Apply to drive for the firm",
    input: applicationInputSchema,
    status: 201,
    maxBodyBytes: 2 * MAX_IMAGE_BYTES * BASE64_GROWTH,
  },
  listApplications: {
    route: "GET /admin/applications",
    permission: "drivers:manage",
    summary: "Those that wait for an answer, oldest first",
    input: pagingSchema,
    output: applicationPageSchema,
  },
  showApplication: {
    route: "GET /admin/applications/:id",
    permission: "drivers:manage",
    summary: "One of them",
    params: byNumber,
    output: applicationSchema,
  },
  downloadApplicationPicture: {
    route: "GET /admin/applications/:id/pictures/:picture",
    permission: "drivers:manage",
    summary: "Its photo or its licence",
    params: byNumber.extend({ picture: z.enum(["photo", "licence"]) }),
    file: "image/webp",
  },
  approveApplication: {
    route: "POST /admin/applications/:id/approve",
    permission: "drivers:manage",
    summary: "Add the driver, with the application's photo unless another is sent, and erase the application",
    params: byNumber,
    input: driverInputSchema,
    output: savedDriverSchema,
    status: 201,
    maxBodyBytes: MAX_IMAGE_BYTES * BASE64_GROWTH,
    changesCatalogue: true,
  },
  declineApplication: {
    route: "DELETE /admin/applications/:id",
    permission: "drivers:manage",
    summary: "Decline and erase it",
    params: byNumber,
  },
} as const satisfies Endpoints;
