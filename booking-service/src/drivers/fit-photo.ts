import { MAX_IMAGE_BYTES } from "@drivesaathi/shared/limits";
import sharp from "sharp";
import { invalidField } from "../refusal.ts";

const CARD = { width: 800, height: 400 };
const FORMATS = ["jpeg", "png", "webp", "gif", "heif"];

sharp.cache(false);

/**
 * Most portraits are upright and a card is wide, so the whole photo goes on a blur of itself and no face is cropped.
 * Re-encoding also drops the camera's record of where it was taken.
 */
export async function fitPhoto(original: Buffer): Promise<Buffer> {
  if (original.length > MAX_IMAGE_BYTES) throw invalidField("photo", "An image can be at most 10 MB.");
  try {
    const source = sharp(original, { limitInputPixels: 120_000_000 });
    if (!FORMATS.includes((await source.metadata()).format)) throw new Error("not a photo");
    const portrait = await source
      .autoOrient()
      .resize({ ...CARD, fit: "inside" })
      .flatten({ background: "white" })
      .png()
      .toBuffer();
    const backdrop = await sharp(portrait).resize(CARD).blur(30).toBuffer();
    return await sharp(backdrop)
      .composite([{ input: portrait }])
      .webp()
      .toBuffer();
  } catch {
    throw invalidField("photo", "Choose a JPEG, PNG, WebP, GIF or AVIF image.");
  }
}
