import type { Core } from "@strapi/strapi";
import { errors } from "@strapi/utils";
import { LANGUAGE_NAMES, TRANSLATED_LANGUAGES } from "../shared.ts";

export const LOCALES = ["en" as const, ...TRANSLATED_LANGUAGES];

/** A call that names no locale gets the default one, and so does what was stored before its type had locales. */
export function keepEnglishDefault(strapi: Core.Strapi): void {
  const locales = strapi.plugin("i18n").service("locales");
  const { setDefaultLocale } = locales;
  strapi
    .hook("strapi::content-types.beforeSync")
    .register(async ({ oldContentTypes }: { oldContentTypes?: object }) => {
      // A new database has no tables yet, and Strapi starts it in English.
      if (oldContentTypes) await setDefaultLocale({ code: "en" });
    });
  // Any but the default can be deleted, with all that is written in it.
  locales.setDefaultLocale = async (locale: { code: string }): Promise<void> => {
    if (locale.code !== "en") throw new errors.ApplicationError("The site needs English to stay the default locale.");
    await setDefaultLocale(locale);
  };
}

/** One for each language, offered or not, so that a firm can translate before it offers one. */
export async function createLocales(strapi: Core.Strapi): Promise<void> {
  const locales = strapi.db.query("plugin::i18n.locale");
  const existing: { code: string }[] = await locales.findMany();
  const missing = LOCALES.filter((code) => !existing.some((locale) => locale.code === code));
  if (missing.length === 0) return;
  // All at once, because Strapi rewrites the owners' permissions after each one that it creates.
  await locales.createMany({
    data: missing.map((code) => ({ code, name: `${LANGUAGE_NAMES[code].english} (${code})` })),
  });
  await strapi.plugin("i18n").service("permissions").actions.syncSuperAdminPermissionsWithLocales();
}
