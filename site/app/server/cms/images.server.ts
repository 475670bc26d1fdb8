import { MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { convertImage } from "@drivesaathi/shared/runtime/images";
import { LRUCache } from "lru-cache";
import { z } from "zod";
import { type Reply, refusal } from "~/server/reply.server.ts";
import { callCms, downloadFromCms } from "./call.server.ts";

const uploadSchema = z.object({ id: z.int(), url: z.string(), width: z.int().nullable(), height: z.int().nullable() });
type Upload = z.infer<typeof uploadSchema>;

/** Strapi judges the picture, as it does for its own admin. */
export async function uploadImage(file: File): Promise<Reply<Upload>> {
  const tooLarge = phrase("field.image_too_large");
  if (file.size > MAX_IMAGE_BYTES) return refusal(413, tooLarge, { image: tooLarge });
  const upload = new FormData();
  upload.append("files", file);
  return callCms(
    "POST",
    "/api/upload",
    z.tuple([uploadSchema]).transform(([stored]) => stored),
    { upload },
  );
}

interface Image {
  bytes: Buffer;
  type: string;
}

/** Without a width it is for sharing, and JPEG is the one format that every messenger shows. */
function resize(original: Buffer, width: number | undefined): Promise<Image> {
  return convertImage(original, { animated: width !== undefined }, async (image) => {
    const fitted = image.resize({ width: width ?? 1200, withoutEnlargement: true });
    return width
      ? { bytes: await fitted.webp().toBuffer(), type: "image/webp" }
      : { bytes: await fitted.flatten({ background: "white" }).jpeg().toBuffer(), type: "image/jpeg" };
  });
}

const RECHECK_MS = 60_000;

// Kept past their time while the CMS is down, like the pages that show them.
const images = new LRUCache<string, Image, { name: string; width: number | undefined }>({
  maxSize: 32_000_000,
  sizeCalculation: (image) => image.bytes.length,
  ttl: RECHECK_MS,
  allowStale: true,
  noDeleteOnFetchRejection: true,
  ignoreFetchAbort: true,
  async fetchMethod(key, _stale, { context }) {
    const original = await downloadFromCms(context.name);
    if (!original.ok) throw new Error(original.problem.detail);
    if (original.value) return resize(original.value, context.width).catch(() => undefined);
    images.delete(key);
    return undefined;
  },
});

/** An upload at one of the fixed widths. Undefined if there is no such image, or the CMS is down and we hold no copy. */
export function fetchImage(name: string, width: number | undefined): Promise<Image | undefined> {
  return images.fetch(`${name} ${width}`, { context: { name, width } }).catch(() => undefined);
}
