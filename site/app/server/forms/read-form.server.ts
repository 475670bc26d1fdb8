import { MAX_FORM_BYTES } from "@drivesaathi/shared/domain/limits";
import { json } from "@remix-run/node";

/** A form's or a query string's text fields. */
export type Fields = Record<string, string | undefined>;

function tooLarge(maxBytes: number): Response {
  const limit = maxBytes < 1_000_000 ? `${maxBytes / 1000} kB` : `${Math.floor(maxBytes / 1_000_000)} MB`;
  return json({ detail: `That is more than we can accept: the limit is ${limit}. Go back and send less.` }, 413);
}

/** Stops reading as soon as the body passes the limit, whatever length it claimed. */
export async function readBody(request: Request, maxBytes: number): Promise<Buffer<ArrayBuffer>> {
  if (Number(request.headers.get("Content-Length")) > maxBytes) throw tooLarge(maxBytes);
  const reader = request.body?.getReader();
  const chunks: Uint8Array[] = [];
  let bytes = 0;
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    bytes += chunk.value.length;
    if (bytes > maxBytes) throw tooLarge(maxBytes);
    chunks.push(chunk.value);
  }
  return Buffer.concat(chunks);
}

export async function readFormData(request: Request, maxBytes: number): Promise<FormData> {
  const body = await readBody(request, maxBytes);
  if (body.length === 0) return new FormData();
  return new Response(body, { headers: request.headers }).formData().catch(() => {
    throw json({ detail: "We could not read that as a form." }, 400);
  });
}

/** A name that is sent more than once, as by a group of tick boxes, gets its values joined by commas. */
export function textFields(form: FormData): Fields {
  const fields = new Map<string, string>();
  for (const [name, value] of form) {
    if (typeof value === "string") fields.set(name, fields.has(name) ? `${fields.get(name)},${value}` : value);
  }
  return Object.fromEntries(fields);
}

/** A file input that was left alone still sends an empty file. */
export function chosenFile(form: FormData, name: string): File | undefined {
  const file = form.get(name);
  return file instanceof File && file.size > 0 ? file : undefined;
}

export async function readForm(request: Request): Promise<Fields> {
  return textFields(await readFormData(request, MAX_FORM_BYTES));
}

export async function toBase64(file: File): Promise<string> {
  return Buffer.from(await file.arrayBuffer()).toString("base64");
}
