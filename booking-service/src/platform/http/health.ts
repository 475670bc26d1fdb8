import type { Deps } from "../deps.ts";
import { Refusal } from "../refusal.ts";
import type { Api } from "./api.ts";

export function healthRoutes(app: Api, { db }: Deps): void {
  app.get("/healthz", { schema: { hide: true } }, async () => {
    try {
      await db.selectFrom("setupSteps").select("name").limit(1).execute();
    } catch {
      throw new Refusal("unavailable", "The database is not answering.");
    }
    return { status: "ok" };
  });
}
