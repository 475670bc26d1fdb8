import { pagingSchema } from "@drivesaathi/shared/schemas/paging";
import type { Fields } from "./read-form.server.ts";

/** A GET form sends its blank fields too; they are left out here. */
export function readQuery(request: Request): Fields {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => value.trim()));
}

export function requestedPage(request: Request): number {
  return pagingSchema.shape.page.catch(1).parse(readQuery(request).page);
}

/** The way back from a dialog to its list, on the same page and with the same filters. */
export function withQuery(path: string, request: Request): string {
  return path + new URL(request.url).search;
}
