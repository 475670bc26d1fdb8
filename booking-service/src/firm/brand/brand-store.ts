import type { Brand, Logo } from "@drivesaathi/shared/api/schemas/brand";
import { BUILT_IN_LOOK } from "@drivesaathi/shared/domain/look";
import type { BrandFilesTable, Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

const BUILT_IN_BRAND: Brand = {
  choices: { primaryColour: null, accentColour: null, logoId: null, iconId: null, shareId: null },
  look: BUILT_IN_LOOK,
};

/** As much of the look as a PDF or a mail has at its head. */
export interface Letterhead {
  colour: string;
  logo: Logo | null;
}

export async function readBrand(db: Db): Promise<Brand> {
  const row = await db.selectFrom("brand").select("json").where("id", "=", 1).executeTakeFirst();
  return row ? JSON.parse(row.json) : BUILT_IN_BRAND;
}

export async function readLetterhead(db: Db): Promise<Letterhead> {
  const { palette, logo } = (await readBrand(db)).look;
  return { colour: palette.brand.solid, logo };
}

/** Its pictures are then kept for good, as documents and shared links go on pointing at them. */
export async function saveBrand(tx: Db, brand: Brand): Promise<void> {
  const json = JSON.stringify(brand);
  await tx
    .insertInto("brand")
    .values({ id: 1, json })
    .onConflict((conflict) => conflict.column("id").doUpdateSet({ json }))
    .execute();
  const { logoId, iconId, shareId } = brand.choices;
  await tx
    .updateTable("brandFiles")
    .set({ draftedAt: null })
    .where("pictureId", "in", [logoId, iconId, shareId])
    .execute();
}

/** A picture that is sent again is a draft from now, unless it has been saved. */
export async function insertDrafts(
  tx: Db,
  files: Omit<BrandFilesTable, "draftedAt">[],
  draftedAt: number,
): Promise<void> {
  await tx
    .insertInto("brandFiles")
    .values(files.map((file) => ({ ...file, draftedAt })))
    .onConflict((conflict) =>
      conflict.column("name").doUpdateSet({ draftedAt }).where("brandFiles.draftedAt", "is not", null),
    )
    .execute();
}

export async function deleteDraftsBefore(tx: Db, at: number): Promise<void> {
  await tx.deleteFrom("brandFiles").where("draftedAt", "<", at).execute();
}

export type FileFacts = Pick<BrandFilesTable, "pictureId" | "width" | "height" | "pale">;

export function findFileFacts(db: Db, name: string): Promise<FileFacts | undefined> {
  return db
    .selectFrom("brandFiles")
    .select(["pictureId", "width", "height", "pale"])
    .where("name", "=", name)
    .executeTakeFirst();
}

export async function requireBrandFile(db: Db, name: string): Promise<Buffer> {
  const row = await db.selectFrom("brandFiles").select("bytes").where("name", "=", name).executeTakeFirst();
  if (!row) throw refusal("not_found.brand_picture");
  return row.bytes;
}
