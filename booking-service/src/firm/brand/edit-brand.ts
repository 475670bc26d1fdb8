import type { Brand, BrandEdit } from "@drivesaathi/shared/api/schemas/brand";
import { pictureUrl } from "@drivesaathi/shared/domain/brand-pictures";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Staff } from "../../platform/actor.ts";
import type { Deps } from "../../platform/deps.ts";
import { refuseIfStale } from "../../platform/version.ts";
import { logChanges } from "../change-log-store.ts";
import { changedFields } from "../changed-fields.ts";
import { lockFirm } from "../firm-store.ts";
import { readBrand, saveBrand } from "./brand-store.ts";
import { composeBrand } from "./compose-brand.ts";

/** A picture is logged by its address, from which one that was replaced by mistake can be fetched. */
function asLogged({ choices: { logoId, iconId, shareId, ...colours } }: Brand): Record<string, string | null> {
  return {
    ...colours,
    logo: logoId && pictureUrl(logoId, "logo"),
    icon: iconId && pictureUrl(iconId, "512"),
    shareImage: shareId && pictureUrl(shareId, "share"),
  };
}

export function editBrand({ db, now }: Deps, staff: Staff, { openedVersion, ...typed }: BrandEdit): Promise<Brand> {
  return db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    const before = await readBrand(tx);
    const brand = await composeBrand(tx, typed);
    refuseIfStale(openedVersion, before.choices, brand.choices);
    const details = changedFields(asLogged(before), asLogged(brand));
    if (details.length > 0)
      await logChanges(tx, staff, now(), { topic: "settings", summary: phrase("log.brand"), details });
    await saveBrand(tx, brand);
    return brand;
  });
}
