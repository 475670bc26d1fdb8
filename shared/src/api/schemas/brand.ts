import { z } from "zod";
import { PICTURE_KINDS } from "../../domain/brand-pictures.ts";
import { complaint, line, orNull } from "./fields.ts";
import { openedVersionShape, versionField } from "./version.ts";

const text = z.string();

const paletteSchema = z.object({
  brand: z.object({ deep: text, solid: text, link: text, soft: text, onDark: text }),
  accent: z.object({ solid: text, hover: text, focus: text, soft: text, ink: text }),
});
export type Palette = z.infer<typeof paletteSchema>;

const logoSchema = z.object({
  pictureId: text,
  url: text,
  width: z.int().describe("As it is shown, in CSS pixels"),
  height: z.int(),
  wordmark: z.boolean().describe("Whether it is wide, and so is taken to have the firm's name in it"),
  pale: z.boolean().describe("Whether it needs a dark background"),
});
export type Logo = z.infer<typeof logoSchema>;

/** All that follows from the firm's choices. Its addresses are paths on the site. */
export const lookSchema = z.object({
  palette: paletteSchema,
  logo: logoSchema.nullable(),
  iconUrl: text,
  appIconUrls: z.object({ 192: text, 512: text }),
  searchLogoUrl: text,
  shareImageUrl: text,
});
export type Look = z.infer<typeof lookSchema>;

const colourField = orNull(line(60)).describe("Such as #0d3b44. Left out, it is the built-in one");
const pictureField = orNull(line(60)).describe("From POST /admin/brand/pictures. Left out, there is none");

export const brandChoicesSchema = z.object({
  primaryColour: colourField,
  accentColour: colourField,
  logoId: pictureField,
  iconId: pictureField,
  shareId: pictureField,
});
export type BrandChoices = z.infer<typeof brandChoicesSchema>;

export const brandEditSchema = brandChoicesSchema.extend(openedVersionShape);
export type BrandEdit = z.infer<typeof brandEditSchema>;

const choice = text.nullable();

export const brandSchema = z.object({
  choices: z.object({ primaryColour: choice, accentColour: choice, logoId: choice, iconId: choice, shareId: choice }),
  look: lookSchema,
});
export type Brand = z.infer<typeof brandSchema>;

export const brandRecordSchema = brandSchema.extend({ version: versionField });
export type BrandRecord = z.infer<typeof brandRecordSchema>;

export const pictureInputSchema = z.object({
  kind: z.enum(PICTURE_KINDS, complaint("field.from_list")),
  image: text.describe("In base64"),
});
export type PictureInput = z.infer<typeof pictureInputSchema>;
