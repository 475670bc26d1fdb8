// The rules for pictures, in the service, the site and Strapi alike. For servers only.

import pLimit from "p-limit";
import sharp, { type Metadata, type Sharp } from "sharp";
import { MAX_IMAGE_BYTES } from "../domain/limits.ts";
import { english } from "../i18n/english.ts";
import { type Phrase, phrase } from "../i18n/phrase.ts";

const MAX_PIXELS = 250_000_000;
const MAX_DECODING_BYTES = 225_000_000;

// sharp's build reads AVIF but not HEIC, which is patented.
const UNREADABLE = phrase("field.image_unreadable");

// This holds for the whole process. A blocked decoder is not even asked whether it knows a file.
sharp.block({ operation: ["VipsForeignLoad"] });
sharp.unblock({ operation: ["Jpeg", "Png", "Webp", "Nsgif", "Heif"].map((format) => `VipsForeignLoad${format}`) });
sharp.cache(false);

const oneAtATime = pLimit(1);

/** Its message is fit to show whoever chose the picture. */
export class ImageRefusal extends Error {
  readonly reason: Phrase;

  constructor(reason: Phrase, options?: ErrorOptions) {
    super(english(reason), options);
    this.reason = reason;
  }
}

/** `image` is upright, and will be saved without the camera's record of where it was taken. */
type Conversion<Result> = (image: Sharp, original: Metadata) => Promise<Result>;

/** Runs one conversion at a time, so that memory does not grow with the number of callers. */
export function convertImage<Result>(
  bytes: Uint8Array,
  { animated }: { animated: boolean },
  convert: Conversion<Result>,
): Promise<Result> {
  return oneAtATime(async () => {
    // A browser shows a photo that is cut short or slightly damaged, so we take it too.
    const image = sharp(bytes, { animated, autoOrient: true, failOn: "none", limitInputPixels: false });
    return convert(image, await image.metadata());
  });
}

/** Memory for each pixel of a frame. An ordinary JPEG or PNG is decoded a strip at a time, and needs next to none. */
function bytesPerPixel({ format, isProgressive, channels, depth, chromaSubsampling }: Metadata): number {
  if (format === "heif") return 18;
  if (format !== "jpeg" && format !== "png") return 4;
  if (!isProgressive) return 0;
  if (format === "jpeg") return chromaSubsampling === "4:2:0" ? 3 : 2 * channels;
  return depth === "ushort" ? 2 * channels : channels;
}

function refuseIfTooManyPixels(original: Metadata): void {
  const { width, height, pageHeight = height } = original;
  const frames = height / pageHeight;
  const most = Math.min(MAX_PIXELS, (frames * MAX_DECODING_BYTES) / bytesPerPixel(original));
  if (width * height <= most) return;
  throw new ImageRefusal(
    phrase("field.image_pixels", { millions: Math.ceil((width * height) / 1e6), most: Math.floor(most / 1e6) }),
  );
}

/** `convertImage` for a picture that someone has just sent. Fails only with an `ImageRefusal`. */
export async function convertUpload<Result>(
  bytes: Uint8Array,
  options: { animated: boolean },
  convert: Conversion<Result>,
): Promise<Result> {
  if (bytes.length > MAX_IMAGE_BYTES) throw new ImageRefusal(phrase("field.image_too_large"));
  try {
    return await convertImage(bytes, options, (image, original) => {
      refuseIfTooManyPixels(original);
      return convert(image, original);
    });
  } catch (error) {
    throw error instanceof ImageRefusal ? error : new ImageRefusal(UNREADABLE, { cause: error });
  }
}
