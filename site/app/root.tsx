import { ChakraProvider } from "@chakra-ui/react";
import { formatYear } from "@drivesaathi/shared/domain/india-time";
import { BUILT_IN_LOOK } from "@drivesaathi/shared/domain/look";
import { languageTag } from "@drivesaathi/shared/i18n/languages";
import { Global } from "@emotion/react";
import { json, type LoaderFunctionArgs, type MetaFunction, type TypedResponse } from "@remix-run/node";
import { Links, Meta, Outlet, useMatches, useRouteLoaderData } from "@remix-run/react";
import { type ReactNode, useMemo } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { takeFlash } from "~/server/forms/flash.server.ts";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { SCRIPT_FONTS } from "~/server/http/script-fonts.server.ts";
import { currentLanguage } from "~/server/language.server.ts";
import { currentRole } from "~/server/login/guards.server.ts";
import { openerOf } from "~/server/login/return-to.server.ts";
import { settings } from "~/server/settings.server.ts";
import { DemoNotice } from "~/shell/demo-notice.tsx";
import { PageScripts } from "~/shell/hydration.tsx";
import { LoginPrompt } from "~/shell/login-prompt.tsx";
import { publicMeta } from "~/shell/page-meta.ts";
import { Progress } from "~/shell/progress.tsx";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { type RootData, useRootData } from "~/shell/root-data.ts";
import { ScriptFont } from "~/shell/script-font.tsx";
import { Toast } from "~/shell/toast.tsx";
import { WordsContext, wordsOf } from "~/shell/use-say.ts";
import { paletteVariables } from "~/theme/palette-variables.ts";
import { StyleCache } from "~/theme/style-cache.tsx";
import { FONT_URL, system } from "~/theme/system.ts";
// Vite's worker import is its one way to compile a script on its own and hand back the address.
import enhanceUrl from "./shell/enhance.ts?worker&url";

export async function loader(visit: LoaderFunctionArgs): Promise<TypedResponse<RootData>> {
  const { flash, headers } = await takeFlash(visit.request);
  const [role, firm] = await Promise.all([currentRole(visit), currentFirm(visit)]);
  const data = {
    role,
    firm,
    flash,
    openedFrom: openerOf(visit.request.url),
    year: formatYear(Date.now()),
    siteUrl: settings.SITE_URL,
    isDemo: settings.DRIVESAATHI_DEMO,
    language: currentLanguage(),
    scriptFontUrl: SCRIPT_FONTS[currentLanguage()],
    ...pageMessages("common", "date", "duration", "status"),
  };
  return json(data, { headers });
}

export const shouldRevalidate = keepPageOnOutage;

export const meta: MetaFunction = (args) => publicMeta(args);

export function Layout({ children }: { children: ReactNode }): ReactNode {
  const matches = useMatches();
  const words = useMemo(() => wordsOf(matches), [matches]);
  // An error page may have no data.
  const data = useRouteLoaderData<RootData>("root");
  const { palette, iconUrl } = data?.firm.look ?? BUILT_IN_LOOK;
  return (
    <html lang={languageTag(words.language)}>
      <head>
        <meta charSet="utf-8" />
        <meta name="viewport" content="width=device-width, initial-scale=1" />
        <meta name="theme-color" content={palette.brand.solid} />
        <Meta />
        <link rel="icon" href={iconUrl} />
        {[FONT_URL, data?.scriptFontUrl].map(
          (url) =>
            url && <link key={url} rel="preload" href={url} as="font" type="font/woff2" crossOrigin="anonymous" />,
        )}
        <Links />
      </head>
      <body>
        <StyleCache>
          <ChakraProvider value={system}>
            <Global styles={{ ":root": paletteVariables(palette) }} />
            {data?.isDemo && <DemoNotice />}
            <WordsContext.Provider value={words}>{children}</WordsContext.Provider>
          </ChakraProvider>
        </StyleCache>
        <script type="module" src={enhanceUrl} />
        <PageScripts />
      </body>
    </html>
  );
}

export default function Root(): ReactNode {
  const { flash, scriptFontUrl } = useRootData();
  return (
    <>
      {scriptFontUrl && <ScriptFont url={scriptFontUrl} />}
      <Outlet />
      {flash && <Toast key={flash.id} {...flash} />}
      <Progress />
      <LoginPrompt />
    </>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <main>
      <PageError />
    </main>
  );
}
