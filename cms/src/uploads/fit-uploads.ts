import { readFile, writeFile } from "node:fs/promises";
import { parse } from "node:path";
import type { Core } from "@strapi/strapi";
import { invalidField } from "../rules/rule.ts";
import { convertUpload, type ImageRefusal } from "../shared.ts";

/** 3,000 by 2,000, which is over twice the width that the site shows. */
const MAX_STORED_PIXELS = 6_000_000;

/** A file that has arrived, and is in a temporary folder. */
interface Upload {
  filepath: string;
  originalFilename: string | null;
  size: number;
  detectedMimeType?: string;
}

async function fit(file: Upload): Promise<void> {
  const bytes = await readFile(file.filepath);
  const { data, info } = await convertUpload(bytes, { animated: true }, (image, original) => {
    const { width, height, pageHeight = height, autoOrient } = original;
    const scale = Math.sqrt(MAX_STORED_PIXELS / (width * pageHeight));
    if (scale < 1) image.resize({ width: Math.ceil(autoOrient.width * scale) });
    // Strapi makes no thumbnail of an AVIF. A PNG or GIF needs no quality, and would lose colours by one.
    if (original.format === "heif" || original.format === "webp") image.webp({ quality: 90 });
    if (original.format === "jpeg") image.jpeg({ quality: 90 });
    return image.toBuffer({ resolveWithObject: true });
  }).catch(({ message }: ImageRefusal) => {
    throw invalidField("image", message);
  });
  await writeFile(file.filepath, data);

  const { name, ext } = parse(file.originalFilename ?? "image");
  const extensions = info.format === "jpeg" ? [".jpg", ".jpeg"] : [`.${info.format}`];
  file.originalFilename = name + (extensions.includes(ext.toLowerCase()) ? ext : extensions[0]);
  file.detectedMimeType = `image/${info.format}`;
  file.size = data.length;
}

/** Strapi decodes a picture six times over and drops its orientation, so it is handed a small, upright copy. */
export function fitUploads(strapi: Core.Strapi): void {
  const service = strapi.plugin("upload").service("upload");
  const { upload, replace } = service;
  service.upload = async (request: { files: Upload | Upload[] }, options: unknown) => {
    for (const file of [request.files].flat()) await fit(file);
    return upload(request, options);
  };
  service.replace = async (id: unknown, request: { file: Upload }, options: unknown) => {
    await fit(request.file);
    return replace(id, request, options);
  };
}
