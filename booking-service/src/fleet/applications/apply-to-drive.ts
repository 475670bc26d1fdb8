import { hash } from "node:crypto";
import type { ApplicationInput } from "@drivesaathi/shared/api/schemas/application";
import { HOUR_MS, toDateField } from "@drivesaathi/shared/domain/india-time";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { convertUpload, type ImageRefusal } from "@drivesaathi/shared/runtime/images";
import { readFirm } from "../../firm/firm-store.ts";
import { countAttempt } from "../../platform/attempt-store.ts";
import type { Deps } from "../../platform/deps.ts";
import { invalidField, Refusal, refusal } from "../../platform/refusal.ts";
import { fitPhoto } from "../fit-photo.ts";
import { countApplications, insertApplication } from "./application-store.ts";

// Anyone can send one, so these bound the work and the disk that a stranger can use.
const MOST_PER_HOUR = 10;
const MOST_WAITING = 500;

/** Large enough to read the small print. */
const LICENCE_SIZE = { width: 1600, height: 1600, fit: "inside", withoutEnlargement: true } as const;

function fitLicence(original: Buffer): Promise<Buffer> {
  return convertUpload(original, { animated: false }, (image) => image.resize(LICENCE_SIZE).webp().toBuffer()).catch(
    ({ reason }: ImageRefusal) => {
      throw new Refusal("invalid_input", reason).marking("licence");
    },
  );
}

export async function applyToDrive(
  { db, now }: Deps,
  input: ApplicationInput,
  address: string,
  language: Language | null,
): Promise<void> {
  const { photo, licence, ...details } = input;
  if (!(await readFirm(db)).takesApplications || (await countApplications(db)) >= MOST_WAITING)
    throw refusal("not_allowed_now.no_applications");
  if (details.licenceExpiresOn < toDateField(now())) throw invalidField("licenceExpiresOn", "field.licence_over");
  if ((await countAttempt(db, `application:${address}`, HOUR_MS, now())) > MOST_PER_HOUR)
    throw refusal("too_many_attempts.applications");
  await insertApplication(db, {
    digest: hash("sha256", JSON.stringify(input), "base64url"),
    city: details.city,
    // English is where everyone lands, so it is no choice, and such a driver is shown Hindi too.
    detailsJson: JSON.stringify({ ...details, language: language === "en" ? null : language }),
    photo: await fitPhoto(Buffer.from(photo, "base64")),
    licence: await fitLicence(Buffer.from(licence, "base64")),
    createdAt: now(),
  });
}
