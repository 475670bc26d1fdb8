import { z } from "zod";
import { MAX_IMAGE_BYTES } from "../../domain/limits.ts";
import { BASE64_GROWTH, byTextId, type Endpoints } from "../endpoint.ts";
import {
  brandChoicesSchema,
  brandEditSchema,
  brandRecordSchema,
  brandSchema,
  pictureInputSchema,
} from "../schemas/brand.ts";

export const BRAND_ENDPOINTS = {
  showBrand: {
    route: "GET /admin/brand",
    permission: "settings:manage",
    summary: "The firm's colours and pictures, and the look that follows from them",
    output: brandRecordSchema,
  },
  previewBrand: {
    route: "POST /admin/brand/preview",
    permission: "settings:manage",
    summary: "The look that these would give. Nothing is saved",
    input: brandChoicesSchema,
    output: brandSchema,
  },
  saveBrand: {
    route: "PUT /admin/brand",
    permission: "settings:manage",
    summary: "Replace them. An empty body brings back the built-in look",
    input: brandEditSchema,
    output: brandRecordSchema,
    changesCatalogue: true,
  },
  addBrandPicture: {
    route: "POST /admin/brand/pictures",
    permission: "settings:manage",
    summary: "Upload a logo, an icon or a sharing image. It is kept for at least a day, and for good once it is saved",
    input: pictureInputSchema,
    output: z.object({ id: z.string() }),
    status: 201,
    maxBodyBytes: MAX_IMAGE_BYTES * BASE64_GROWTH,
  },
  downloadBrandFile: {
    route: "GET /brand/:id",
    permission: "public",
    summary: "One of the look's pictures, by the name in its address, without the extension",
    params: byTextId,
    file: "image/*",
  },
} as const satisfies Endpoints;
