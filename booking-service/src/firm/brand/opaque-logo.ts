import type { Logo } from "@drivesaathi/shared/api/schemas/brand";
import { fileNameOf } from "@drivesaathi/shared/domain/brand-pictures";
import sharp from "sharp";
import type { Db } from "../../platform/database/tables.ts";
import { type Letterhead, requireBrandFile } from "./brand-store.ts";
import { LOGO_DENSITY } from "./render-picture.ts";

export type OpaqueLogo = Logo & { png: Buffer };

/** The logo on a ground of its own, so that it shows on paper, and in a mail that a phone has turned dark. */
export async function opaqueLogo(db: Db, { logo, colour }: Letterhead): Promise<OpaqueLogo | undefined> {
  if (!logo) return undefined;
  const [background, margin] = logo.pale ? [colour, 8] : ["white", 0];
  const edge = margin * LOGO_DENSITY;
  const png = await sharp(await requireBrandFile(db, fileNameOf(logo.pictureId, "logo")))
    .flatten({ background })
    .extend({ top: edge, bottom: edge, left: edge, right: edge, background })
    .png()
    .toBuffer();
  return { ...logo, png, width: logo.width + 2 * margin, height: logo.height + 2 * margin };
}
