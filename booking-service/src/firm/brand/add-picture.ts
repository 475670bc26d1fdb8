import { hash } from "node:crypto";
import type { PictureInput } from "@drivesaathi/shared/api/schemas/brand";
import { fileNameOf } from "@drivesaathi/shared/domain/brand-pictures";
import { DAY_MS } from "@drivesaathi/shared/domain/india-time";
import type { Deps } from "../../platform/deps.ts";
import { lockFirm } from "../firm-store.ts";
import { deleteDraftsBefore, insertDrafts } from "./brand-store.ts";
import { renderPicture } from "./render-picture.ts";

/** Stored before it is chosen, so that a form can preview it and then save it without sending the file again. */
export async function addPicture({ db, now }: Deps, { kind, image }: PictureInput): Promise<{ id: string }> {
  const { pale, files } = await renderPicture(kind, Buffer.from(image, "base64"));
  const id = `${kind}-${hash("sha256", Buffer.concat(files.map(({ bytes }) => bytes))).slice(0, 16)}`;
  const rows = files.map(({ rendition, ...file }) => ({
    ...file,
    name: fileNameOf(id, rendition),
    pictureId: id,
    pale: pale ? (1 as const) : (0 as const),
  }));
  await db.transaction().execute(async (tx) => {
    await lockFirm(tx);
    await deleteDraftsBefore(tx, now() - DAY_MS);
    await insertDrafts(tx, rows, now());
  });
  return { id };
}
