import { z } from "zod";
import { callCms } from "./call.server.ts";

/** A real read, so that a lost database or a refused token counts as not ready. */
export async function cmsIsReady(): Promise<boolean> {
  return (await callCms("GET", "/api/meta-tags", z.object({}), { query: { pagination: { pageSize: 1 } } })).ok;
}
