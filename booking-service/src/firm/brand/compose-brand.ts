import type { Brand, BrandChoices, Logo, Palette } from "@drivesaathi/shared/api/schemas/brand";
import { fileNameOf, type PictureKind, pictureUrl } from "@drivesaathi/shared/domain/brand-pictures";
import { BUILT_IN_LOOK, BUILT_IN_PALETTE } from "@drivesaathi/shared/domain/look";
import type { Db } from "../../platform/database/tables.ts";
import { invalidField } from "../../platform/refusal.ts";
import { type FileFacts, findFileFacts } from "./brand-store.ts";
import { paletteOf, readColour } from "./palette.ts";
import { LOGO_DENSITY } from "./render-picture.ts";

function colourIn(choices: BrandChoices, field: "primaryColour" | "accentColour"): string | null {
  const typed = choices[field];
  const colour = typed ? readColour(typed) : null;
  if (colour === undefined) throw invalidField(field, "field.colour");
  return colour;
}

async function pictureIn(db: Db, choices: BrandChoices, kind: PictureKind): Promise<FileFacts | undefined> {
  const id = choices[`${kind}Id`];
  if (!id) return undefined;
  const facts = await findFileFacts(db, fileNameOf(id, kind === "share" ? "share" : "logo"));
  if (!facts) throw invalidField(`${kind}Id`, "field.picture_gone");
  return facts;
}

function toLogo({ pictureId, width, height, pale }: FileFacts): Logo {
  const shown = (pixels: number): number => Math.ceil(pixels / LOGO_DENSITY);
  return {
    pictureId,
    url: pictureUrl(pictureId, "logo"),
    width: shown(width),
    height: shown(height),
    wordmark: width >= 2 * height,
    pale: pale === 1,
  };
}

/** The built-in icon, which the site draws in the firm's colours. */
function wheelUrl({ accent, brand }: Palette): string {
  const isBuiltIn = accent.solid === BUILT_IN_PALETTE.accent.solid && brand.deep === BUILT_IN_PALETTE.brand.deep;
  return isBuiltIn ? BUILT_IN_LOOK.iconUrl : `/brand/wheel-${accent.solid.slice(1)}-${brand.deep.slice(1)}.svg`;
}

/** Checks what was chosen, and works out the look. A picture that is missing is made from another. */
export async function composeBrand(db: Db, typed: BrandChoices): Promise<Brand> {
  const [primaryColour, accentColour] = [colourIn(typed, "primaryColour"), colourIn(typed, "accentColour")];
  const palette = paletteOf(primaryColour, accentColour);
  const ownLogo = await pictureIn(db, typed, "logo");
  const ownIcon = await pictureIn(db, typed, "icon");
  const [logo, icon] = [ownLogo ?? ownIcon, ownIcon ?? ownLogo];
  const share = (await pictureIn(db, typed, "share")) ?? logo;
  return {
    choices: { ...typed, primaryColour, accentColour },
    look: {
      ...BUILT_IN_LOOK,
      palette,
      iconUrl: icon ? pictureUrl(icon.pictureId, "96") : wheelUrl(palette),
      ...(icon && { appIconUrls: { 192: pictureUrl(icon.pictureId, "192"), 512: pictureUrl(icon.pictureId, "512") } }),
      ...(logo && { logo: toLogo(logo), searchLogoUrl: pictureUrl(logo.pictureId, "512") }),
      ...(share && { shareImageUrl: pictureUrl(share.pictureId, "share") }),
    },
  };
}
