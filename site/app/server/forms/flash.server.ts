import { randomUUID } from "node:crypto";
import { redirect } from "@remix-run/node";
import { z } from "zod";
import { clearCookie, readCookie, setCookies, signedCookie } from "~/server/http/cookies.server.ts";
import { orOpener } from "~/server/login/return-to.server.ts";
import type { ToastMessage } from "~/shell/toast-message.ts";

const cookie = signedCookie("toast", { maxAge: 60 });

const flashSchema = z.object({
  id: z.string(),
  title: z.string(),
  description: z.string(),
  tone: z.enum(["success", "destructive"]),
});
type Flash = z.infer<typeof flashSchema>;

export async function redirectWithToast(to: string, toast: ToastMessage, ...cookies: string[]): Promise<Response> {
  const flash = await cookie.serialize({ ...toast, id: randomUUID() });
  return redirect(orOpener(to), { headers: setCookies(flash, ...cookies) });
}

/** The toast that the last request left, and the headers that make sure it shows only once. */
export async function takeFlash(request: Request): Promise<{ flash: Flash | null; headers?: Headers }> {
  const parsed = flashSchema.safeParse(await readCookie(cookie, request));
  return parsed.success ? { flash: parsed.data, headers: setCookies(await clearCookie(cookie)) } : { flash: null };
}
