import { convertUpload, type ImageRefusal } from "@drivesaathi/shared/runtime/images";
import sharp from "sharp";
import { Refusal } from "../platform/refusal.ts";

const CARD = { width: 800, height: 400 };

/** Most portraits are upright and a card is wide, so the whole photo goes on a blur of itself and no face is cropped. */
export async function fitPhoto(original: Buffer): Promise<Buffer> {
  const portrait = await convertUpload(original, { animated: false }, (image) =>
    image
      .resize({ ...CARD, fit: "inside" })
      .flatten({ background: "white" })
      .png()
      .toBuffer(),
  ).catch(({ reason }: ImageRefusal) => {
    throw new Refusal("invalid_input", reason).marking("photo");
  });
  const backdrop = await sharp(portrait).resize(CARD).blur(30).toBuffer();
  return sharp(backdrop)
    .composite([{ input: portrait }])
    .webp()
    .toBuffer();
}
