import type { PictureKind, Rendition } from "@drivesaathi/shared/domain/brand-pictures";
import { NEUTRALS } from "@drivesaathi/shared/domain/look";
import { convertUpload, type ImageRefusal } from "@drivesaathi/shared/runtime/images";
import sharp, { type Sharp } from "sharp";
import { invalidField, Refusal } from "../../platform/refusal.ts";

/** The room that a logo has on a page, in CSS pixels. Its file has four times as many, which is enough to print. */
const LOGO_ROOM = { width: 168, height: 44 };
export const LOGO_DENSITY = 4;
const SHARE = { width: 1200, height: 630 };

type Size = typeof SHARE;

interface Pixels extends Size {
  /** Red, green, blue and alpha, a byte each. */
  data: Buffer;
}

interface Rendered extends Size {
  rendition: Rendition;
  bytes: Buffer;
}

async function pixelsOf(image: Sharp): Promise<Pixels> {
  const { data, info } = await image.toColourspace("srgb").ensureAlpha().raw().toBuffer({ resolveWithObject: true });
  return { data, width: info.width, height: info.height };
}

const open = ({ data, ...size }: Pixels): Sharp => sharp(data, { raw: { ...size, channels: 4 } });

/** Whether it would be lost on white. Only its outline counts, as white letters inside a dark shape show anywhere. */
function isPale({ data, width }: Pixels): boolean {
  const isClear = (at: number): boolean => (data[at + 3] ?? 255) < 128;
  const outline = { all: 0, pale: 0, dark: 0 };
  for (let at = 0; at < data.length; at += 4) {
    if (isClear(at) || ![-4, 4, -4 * width, 4 * width].some((step) => isClear(at + step))) continue;
    const brightness = 0.299 * data.readUInt8(at) + 0.587 * data.readUInt8(at + 1) + 0.114 * data.readUInt8(at + 2);
    outline.all++;
    if (brightness > 200) outline.pale++;
    if (brightness < 90) outline.dark++;
  }
  return outline.pale > Math.max(outline.all / 4, outline.dark);
}

/** The whole picture in the middle of a plain ground. `margin` is a share of the height. */
function centred(picture: Pixels, { width, height }: Size, background: string, margin: number): Sharp {
  const edge = Math.round(height * margin);
  return open(picture)
    .flatten({ background })
    .resize(width - 2 * edge, height - 2 * edge, { fit: "contain", background })
    .extend({ top: edge, bottom: edge, left: edge, right: edge, background });
}

async function render(rendition: Rendition, image: Sharp): Promise<Rendered> {
  const encoded = rendition === "share" ? image.jpeg({ quality: 85 }) : image.png();
  const { data, info } = await encoded.toBuffer({ resolveWithObject: true });
  return { rendition, bytes: data, width: info.width, height: info.height };
}

/** Every file that is made from one upload. */
export async function renderPicture(kind: PictureKind, upload: Buffer): Promise<{ pale: boolean; files: Rendered[] }> {
  const whole = await convertUpload(upload, { animated: false }, (image) =>
    pixelsOf(image.resize(1600, 1600, { fit: "inside", withoutEnlargement: true })),
  ).catch(({ reason }: ImageRefusal) => {
    throw new Refusal("invalid_input", reason).marking("image");
  });
  if (Math.min(whole.width, whole.height) < 16) throw invalidField("image", "field.picture_tiny");
  if (!whole.data.some((value, at) => at % 4 === 3 && value > 0)) throw invalidField("image", "field.picture_blank");

  const [red = 0, green = 0, blue = 0, alpha = 0] = whole.data;
  const pale = isPale(whole);
  const isClear = alpha < 128;
  const plainGround = pale ? NEUTRALS.ink : "white";
  const ground = isClear ? plainGround : `rgb(${red}, ${green}, ${blue})`;
  const filling = (size: Size): Sharp => open(whole).flatten({ background: ground }).resize(size);
  if (kind === "share") {
    const isNearShape = whole.width > 1.3 * whole.height && whole.width < 2.4 * whole.height;
    return { pale, files: [await render("share", isNearShape ? filling(SHARE) : centred(whole, SHARE, ground, 0))] };
  }

  // An empty margin would leave the logo itself tiny. A coloured one is part of the design.
  const hasMargin = isClear || Math.min(red, green, blue) > 240;
  const mark = hasMargin ? await pixelsOf(open(whole).trim()) : whole;
  const square = (side: number): Sharp => {
    const size = { width: side, height: side };
    return kind === "icon" && !hasMargin ? filling(size) : centred(mark, size, ground, hasMargin ? 0.08 : 0);
  };
  const logo = open(mark).resize(LOGO_DENSITY * LOGO_ROOM.width, LOGO_DENSITY * LOGO_ROOM.height, { fit: "inside" });
  const files = [await render("logo", logo), await render("share", centred(mark, SHARE, ground, 0.22))];
  for (const side of ["96", "192", "512"] as const) files.push(await render(side, square(Number(side))));
  return { pale, files };
}
