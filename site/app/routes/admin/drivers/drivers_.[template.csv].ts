import { TEMPLATE_HEADINGS } from "@drivesaathi/shared/domain/import-columns";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { attachment } from "~/server/http/attachment.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  await requireStaff(visit, "drivers:manage");
  // The byte order mark makes Excel save the file as UTF-8 again, so names in any script survive.
  const template = `\ufeff${TEMPLATE_HEADINGS.join(",")}\r\n`;
  return new Response(template, {
    headers: { "Content-Type": "text/csv; charset=utf-8", ...attachment("drivers.csv") },
  });
}
