import type { Brand, BrandRecord } from "@drivesaathi/shared/api/schemas/brand";
import { formatOf } from "@drivesaathi/shared/domain/brand-pictures";
import type { Handlers } from "../../platform/http/serve-api.ts";
import { versionOf } from "../../platform/version.ts";
import { addPicture } from "./add-picture.ts";
import { readBrand, requireBrandFile } from "./brand-store.ts";
import { composeBrand } from "./compose-brand.ts";
import { editBrand } from "./edit-brand.ts";

const recordOf = (brand: Brand): BrandRecord => ({ ...brand, version: versionOf(brand.choices) });

export const BRAND_HANDLERS = {
  showBrand: async ({ db }) => recordOf(await readBrand(db)),
  previewBrand: ({ db }, { input }) => composeBrand(db, input),
  saveBrand: async (deps, { actor, input }) => recordOf(await editBrand(deps, actor, input)),
  addBrandPicture: (deps, { input }) => addPicture(deps, input),
  downloadBrandFile: async ({ db }, { id }) => ({
    content: await requireBrandFile(db, id),
    type: `image/${formatOf(id)}`,
  }),
} satisfies Partial<Handlers>;
