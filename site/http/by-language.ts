import { LANGUAGES, pathIn, splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { type AppLoadContext, createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { serverHooks } from "../app/entry.server.tsx";

/** In development there is a new one after every change. */
export type Build = ServerBuild | (() => Promise<ServerBuild>);

type Handler = (request: Request, context: AppLoadContext) => Promise<Response>;

const ENGLISH_ONLY = /^\/(admin|internal|webhooks|healthz|language|uploads|brand|robots\.txt|sitemap\.xml)([/?]|$)/i;

/** The Remix build is a bundle of its own, with its own caches and log, and this is the way in to them. */
export function hooksOf(build: ServerBuild): typeof serverHooks {
  return (build.entry.module as ServerBuild["entry"]["module"] & { serverHooks: typeof serverHooks }).serverHooks;
}

export async function latest(build: Build): Promise<ServerBuild> {
  return typeof build === "function" ? build() : build;
}

/** Two slashes at the start would name another host. */
function toEnglish(path: string): Response {
  return new Response(null, { status: 307, headers: { location: path.replace(/^\/+/, "/") } });
}

/** Every language has the same routes under a basename of its own, which Remix adds to links, forms and redirects. */
export function handleByLanguage(build: Build): Handler {
  const under = (basename: string): Build =>
    typeof build === "function" ? async () => ({ ...(await build()), basename }) : { ...build, basename };
  const handlers = Object.fromEntries(
    LANGUAGES.map((language) => [language, createRequestHandler(under(pathIn(language, "/")), process.env.NODE_ENV)]),
  ) as Record<(typeof LANGUAGES)[number], Handler>;

  return async (request, context) => {
    const { pathname, search } = new URL(request.url);
    const { language, path } = splitLanguage(pathname + search);
    const { languages, offersLanguage } = hooksOf(await latest(build));
    if (/^\/en(\/|$)/.test(pathname)) return toEnglish(`/${pathname.slice("/en".length)}${search}`);
    if (language === "en" || (!ENGLISH_ONLY.test(path) && (await offersLanguage({ request, context }, language))))
      return languages.run(language, () => handlers[language](request, context));
    // So a link in old mail still works.
    return toEnglish(path);
  };
}
