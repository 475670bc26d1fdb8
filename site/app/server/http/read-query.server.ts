import { monthQuerySchema } from "@drivesaathi/shared/api/schemas/finance";
import { pagingSchema } from "@drivesaathi/shared/api/schemas/paging";
import { toMonthField } from "@drivesaathi/shared/domain/india-time";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { tidyText } from "@drivesaathi/shared/text/tidy-text";
import type { Fields } from "~/server/forms/read-form.server.ts";

/** Without the language's prefix, as links and redirects are written. */
export function requestedPath(request: Request): string {
  return splitLanguage(new URL(request.url).pathname).path;
}

/** A GET form sends its blank fields too; they are left out here. */
export function readQuery(request: Request): Fields {
  return Object.fromEntries([...new URL(request.url).searchParams].filter(([, value]) => tidyText(value)));
}

export function requestedPage(request: Request): number {
  return pagingSchema.shape.page.catch(1).parse(readQuery(request).page);
}

/** The way back from a dialog to its list, on the same page and with the same filters. */
export function withQuery(path: string, request: Request): string {
  return path + new URL(request.url).search;
}

/** Text to look something up by, cut down to what a back end can take. */
export function searchText(typed: string | undefined): string | undefined {
  const characters = [...tidyText((typed ?? "").replace(/\p{Cc}/gu, " "))];
  return characters.slice(0, MAX_LENGTH.search).join("") || undefined;
}

export function requestedSearch(request: Request): string | undefined {
  return searchText(readQuery(request).search);
}

/** A staff list's filters, with a page and a search that are always usable. */
export function listQuery(request: Request): Fields {
  return {
    ...readQuery(request),
    page: String(requestedPage(request)),
    search: requestedSearch(request),
    pageSize: undefined,
  };
}

/** This month, unless a usable one is named. */
export function requestedMonth(request: Request): string {
  return monthQuerySchema.shape.month.catch(toMonthField(Date.now())).parse(readQuery(request).month);
}
