import { type Language, pathIn, splitLanguage } from "@drivesaathi/shared/i18n/languages";
import { type AppLoadContext, createRequestHandler, type ServerBuild } from "@remix-run/node";
import type { serverHooks } from "../app/entry.server.tsx";
import { sectionOf, splitIntoSections } from "./sections.ts";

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

type HandlerFor = (language: Language, path: string) => Handler;

/** Every language has the same routes under a basename of its own, which Remix adds to links, forms and redirects. */
function handlerIn(language: Language, build: ServerBuild): Handler {
  return createRequestHandler({ ...build, basename: pathIn(language, "/") }, process.env.NODE_ENV);
}

function handlersOf(build: Build): HandlerFor {
  if (typeof build === "function")
    return (language) => async (request, context) => handlerIn(language, await build())(request, context);
  const sections = splitIntoSections(build);
  const handlers = new Map<string, Handler>();
  return (language, path) => {
    const section = sections.has(sectionOf(path)) ? sectionOf(path) : "";
    const handler = handlers.get(language + section) ?? handlerIn(language, sections.get(section) ?? build);
    handlers.set(language + section, handler);
    return handler;
  };
}

export function handleByLanguage(build: Build): Handler {
  const handlerFor = handlersOf(build);
  return async (request, context) => {
    const { pathname, search } = new URL(request.url);
    const { language, path } = splitLanguage(pathname + search);
    const { languages, offersLanguage } = hooksOf(await latest(build));
    if (/^\/en(\/|$)/.test(pathname)) return toEnglish(`/${pathname.slice("/en".length)}${search}`);
    if (language === "en" || (!ENGLISH_ONLY.test(path) && (await offersLanguage({ request, context }, language))))
      return languages.run(language, () => handlerFor(language, path)(request, context));
    // So a link in old mail still works.
    return toEnglish(path);
  };
}
