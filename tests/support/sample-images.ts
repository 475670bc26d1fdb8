import sharp from "sharp";

const blank = (width, height, background = "teal") => sharp({ create: { width, height, channels: 3, background } });

/** Stored on its side, as a phone stores a portrait. Upright it is 800 by 1,200, red above and blue below. */
export async function turnedPhoto() {
  return blank(1200, 800, "blue")
    .composite([{ input: await blank(600, 800, "red").png().toBuffer(), left: 0, top: 0 }])
    .withMetadata({ orientation: 6 })
    .jpeg()
    .toBuffer();
}

/** The colours of the middle of a picture's upper and lower halves, as they are stored. */
export async function halvesOf(bytes) {
  const { data } = await sharp(bytes)
    .removeAlpha()
    .resize(9, 4, { fit: "fill" })
    .raw()
    .toBuffer({ resolveWithObject: true });
  return [0, 3].map((row) => (data[(row * 9 + 4) * 3] > data[(row * 9 + 4) * 3 + 2] ? "red" : "blue"));
}

/** The most that we decode in one piece. With full colour it needs twice the memory, and is refused. */
export const progressivePhoto = (chromaSubsampling = "4:2:0") =>
  blank(8660, 5773).jpeg({ progressive: true, chromaSubsampling }).toBuffer();

async function noisyPhoto() {
  const noise = { type: "gaussian", mean: 128, sigma: 30 };
  return sharp({ create: { width: 400, height: 300, channels: 3, noise } })
    .jpeg()
    .toBuffer();
}

/** What phones save and browsers show. */
export const GOOD_PICTURES = {
  "a 50-megapixel photo": () => blank(8160, 6144).withMetadata({ orientation: 6 }).jpeg().toBuffer(),
  "a photo that is cut short": async () => (await noisyPhoto()).subarray(0, -9000),
  "a photo with damaged bytes": async () => (await noisyPhoto()).fill(Buffer.from([0xff, 0xd3]), 9000, 9040),
  "a motion photo": async () =>
    Buffer.concat([await noisyPhoto(), Buffer.from("\0\0\0\x18ftypmp42"), Buffer.alloc(5000)]),
  "a PNG": () => blank(400, 300).png().toBuffer(),
  "a WebP": () => blank(400, 300).webp().toBuffer(),
  "a GIF": () => blank(400, 300).gif().toBuffer(),
  "an AVIF": () => blank(400, 300).avif({ effort: 0 }).toBuffer(),
};

/** A teal square, made by libheif's heif-enc. */
const HEIC =
  "AAAAHGZ0eXBoZWljAAAAAG1pZjFoZWljbWlhZgAAAUJtZXRhAAAAAAAAACFoZGxyAAAAAAAAAABwaWN0AAAAAAAAAAAAAAAAAAAAAA5waXRtAAAAAAABAAAAImlsb2MAAAAAREAAAQABAAAAAAFmAAEAAAAAAAAAGAAAACNpaW5mAAAAAAABAAAAFWluZmUCAAAAAAEAAGh2YzEAAAAAwmlwcnAAAACkaXBjbwAAAHhodmNDAQNwAAAAAAAAAAAAHvAA/P34+AAADwMgAAEAGEABDAH//wNwAAADAJAAAAMAAAMAHroCQCEAAQArQgEBA3AAAAMAkAAAAwAAAwAeoCCBBZbqSSmubgQEDAgAAAMACAAAAwAIQCIAAQAHRAHBcrAiQAAAABRpc3BlAAAAAAAAAEAAAABAAAAAEHBpeGkAAAAAAwgICAAAABZpcG1hAAAAAAAAAAEAAQOBAoMAAAAgbWRhdAAAABQoAa8EGPx5OOv/+BEnu8n7TWR0OA==";

/** Each with what its refusal must say. */
export const BAD_PICTURES = {
  "an SVG": [() => Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>'), "Choose a JPEG"],
  "a TIFF": [() => blank(9, 9).tiff().toBuffer(), "Choose a JPEG"],
  "a HEIC": [() => Buffer.from(HEIC, "base64"), "HEIC photo must be saved as JPEG"],
  "a progressive JPEG that needs 300 MB": [() => progressivePhoto("4:4:4"), "too many pixels: 50 million"],
};

/** Five letter-like bars, 900 by 200 in all, with a wide margin. That is transparent unless a `paper` is given. */
export async function wordmark(colour, paper = "transparent") {
  const input = await blank(100, 200, colour).png().toBuffer();
  return sharp({ create: { width: 1400, height: 1000, channels: 4, background: paper } })
    .composite([0, 1, 2, 3, 4].map((index) => ({ input, left: 250 + 200 * index, top: 400 })))
    .png()
    .toBuffer();
}
