import type { Brand } from "@drivesaathi/shared/api/schemas/brand";
import { PICTURE_KINDS } from "@drivesaathi/shared/domain/brand-pictures";
import { MAX_FORM_BYTES, MAX_IMAGE_BYTES } from "@drivesaathi/shared/domain/limits";
import { json, type TypedResponse } from "@remix-run/node";
import { finishForm } from "~/server/forms/finish-form.server.ts";
import { type FormFailure, formFailure } from "~/server/forms/form-failure.server.ts";
import { chosenFile, type Fields, readFormData, textFields, toBase64 } from "~/server/forms/read-form.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { failure, success } from "~/shell/toast-message.ts";
import { correctionsIn } from "./corrections.ts";

export interface Previewed {
  preview: Brand;
  values: Fields;
}

/** Each file's id takes its place among the fields, so that no later refusal loses it. */
async function uploadPictures(
  visit: Visit,
  form: FormData,
): Promise<{ typed: Fields; errors: Record<string, string> }> {
  const typed = textFields(form);
  const errors: Record<string, string> = {};
  for (const kind of PICTURE_KINDS) {
    const file = chosenFile(form, `${kind}File`);
    if (!file) continue;
    if (file.size > MAX_IMAGE_BYTES) {
      errors[`${kind}File`] = "An image can be at most 10 MB.";
      continue;
    }
    const reply = await callService(visit, "addBrandPicture", { input: { kind, image: await toBase64(file) } });
    if (reply.ok) typed[`${kind}Id`] = reply.value.id;
    else errors[`${kind}File`] = reply.problem.detail;
  }
  return { typed, errors };
}

async function preview(visit: Visit, typed: Fields): Promise<TypedResponse<FormFailure | Previewed>> {
  const reply = await callService(visit, "previewBrand", { input: typed });
  if (reply.ok) return json({ preview: reply.value, values: typed });
  const { status, detail, fieldErrors, code } = reply.problem;
  return formFailure(status, failure("Error", `Failed to make the preview. ${detail}`), typed, fieldErrors, code);
}

export async function submitBrand(visit: Visit): Promise<TypedResponse<FormFailure | Previewed>> {
  const form = await readFormData(visit.request, PICTURE_KINDS.length * MAX_IMAGE_BYTES + MAX_FORM_BYTES);
  if (form.get("intent") === "built-in") {
    const { openedVersion, openedFields } = textFields(form);
    return preview(visit, { openedVersion, openedFields });
  }

  const { typed, errors } = await uploadPictures(visit, form);
  if (Object.keys(errors).length > 0)
    return formFailure(400, failure("Error", "A picture could not be used, so nothing was saved."), typed, errors);
  if (typed.intent === "preview") return preview(visit, typed);
  return finishForm(await callService(visit, "saveBrand", { input: typed }), {
    next: (brand) => ({
      to: "/admin/settings/brand",
      toast: success(
        "Logo and Colours Saved",
        correctionsIn(brand).join(" ") || "Documents already issued keep the look that they had.",
      ),
    }),
    failed: "Failed to save the logo and colours.",
    typed,
  });
}
