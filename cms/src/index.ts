import type { Core } from "@strapi/strapi";
import { recordCreators } from "./editors/record-creators.ts";
import { keepEditorRole } from "./editors/roles.ts";
import { tellSite } from "./middlewares/tell-site.ts";
import { dropNul } from "./rules/drop-nul.ts";
import { keepEnglishFirst } from "./rules/english-first.ts";
import { rememberSlug } from "./rules/former-slugs.ts";
import { applyMetaTagRules } from "./rules/meta-tag-rules.ts";
import { noteChange } from "./rules/note-change.ts";
import { applyPageRules } from "./rules/page-rules.ts";
import { applyPostRules } from "./rules/post-rules.ts";
import { applyQueryRules } from "./rules/query-rules.ts";
import type { Call } from "./rules/rule.ts";
import { applySearch } from "./rules/search.ts";
import { countUnpublishAsEdit, unlessStale } from "./rules/stale-saves.ts";
import { createUniqueIndexes, explainLostRace } from "./rules/unique-indexes.ts";
import { createFirstEditor } from "./setup/first-editor.ts";
import { createLocales, keepEnglishDefault } from "./setup/locales.ts";
import { seed } from "./setup/seed.ts";
import { seedPages } from "./setup/seed-pages.ts";
import { grantTokens } from "./setup/tokens.ts";
import { fitUploads } from "./uploads/fit-uploads.ts";

const RULES = [
  applySearch,
  dropNul,
  keepEnglishFirst,
  applyPostRules,
  rememberSlug,
  applyMetaTagRules,
  applyPageRules,
  applyQueryRules,
  countUnpublishAsEdit,
  noteChange,
];

export default {
  register({ strapi }: { strapi: Core.Strapi }): void {
    strapi.customFields.register({ name: "html", type: "richtext" });
    keepEnglishDefault(strapi);
    strapi.documents.use(async (call, next) => {
      for (const rule of RULES) await rule(strapi, call as Call);
      try {
        return await unlessStale(strapi, call as Call, async () => next());
      } catch (error) {
        throw explainLostRace(error);
      }
    });
  },

  async bootstrap({ strapi }: { strapi: Core.Strapi }): Promise<void> {
    // Left alone, "Forgot your password?" would have Strapi deliver mail straight to other hosts.
    strapi.plugin("email").provider = { send: () => Promise.reject(new Error("Strapi sends no mail.")) };
    fitUploads(strapi);
    await createLocales(strapi);
    await createUniqueIndexes(strapi);
    recordCreators(strapi);
    await keepEditorRole(strapi);
    await createFirstEditor(strapi);
    await grantTokens(strapi);
    await seed(strapi);
    await seedPages(strapi);
    strapi.server.httpServer.once("listening", () => tellSite(strapi, { withdrawn: [] }));
  },
};
