import type { Look } from "@drivesaathi/shared/api/schemas/brand";
import { formatOf } from "@drivesaathi/shared/domain/brand-pictures";
import { LRUCache } from "lru-cache";
import type { Visit } from "~/server/http/visit.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { relayFile } from "~/server/service/call.server.ts";

const files = new LRUCache<string, ArrayBuffer>({ max: 30 });

/** Nothing, unless the path is that of an uploaded picture. Throws the answer to give if the service does not send it. */
export async function brandFileAt(
  visit: Visit,
  path: string,
): Promise<{ bytes: ArrayBuffer; type: string } | undefined> {
  const [, id, format] = /^\/brand\/([\w-]{1,100})\.(\w+)$/.exec(path) ?? [];
  if (!id || format !== formatOf(id)) return undefined;
  const bytes = files.get(id) ?? (await orThrow(await relayFile(visit, "downloadBrandFile", { id })).arrayBuffer());
  files.set(id, bytes);
  return { bytes, type: `image/${format}` };
}

/** Fetches them ahead of need, so that pages keep their pictures while the service is down. A failure is tried again. */
export function keepBrandFiles(visit: Visit, { logo, iconUrl, shareImageUrl }: Look): void {
  void Promise.allSettled([logo?.url ?? "", iconUrl, shareImageUrl].map((path) => brandFileAt(visit, path)));
}
