import { MAX_FORM_BYTES, MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, json } from "@remix-run/node";
import { uploadImage } from "~/server/cms/images.server.ts";
import { chosenFile, readFormData } from "~/server/forms/read-form.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow, refusal } from "~/server/reply.server.ts";

/** Where the editor sends an image that goes inside a post. */
export async function action(visit: ActionFunctionArgs): Promise<Response> {
  await requireStaff(visit, "content:manage");
  const file = chosenFile(await readFormData(visit.request, MAX_IMAGE_BYTES + MAX_FORM_BYTES), "image");
  return json(orThrow(file ? await uploadImage(file) : refusal(400, phrase("field.choose_image"))), 201);
}
