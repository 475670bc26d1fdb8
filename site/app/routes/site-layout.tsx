import { Box, Flex } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, type ShouldRevalidateFunction, useMatches } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { type MetaTag, metaTagFor } from "~/server/cms/meta-tags.server.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";
import { type SiteFrame, siteFrame } from "~/server/pages/site-frame.server.ts";
import { CallBar } from "~/shell/call-bar.tsx";
import { Footer } from "~/shell/footer.tsx";
import { Header } from "~/shell/header.tsx";
import { SkipLink } from "~/shell/skip-link.tsx";
import { useSay } from "~/shell/use-say.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<{ metaTag: MetaTag | null } & SiteFrame> {
  const [metaTag, frame] = await Promise.all([metaTagFor(requestedPath(visit.request)), siteFrame(visit)]);
  return { metaTag, ...frame };
}

export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

/** When an action throws, Remix shows the error without running this loader. */
function plainFrame(say: Say): SiteFrame {
  const howItWorks = { path: "/how-it-works", title: say(phrase("common.how_it_works")) };
  const legal = (["terms", "privacy", "refund", "faq"] as const).map((name) => ({
    path: `/${name}`,
    title: say({ code: `common.${name}` }),
  }));
  return {
    menuPages: [howItWorks],
    footerPages: [howItWorks, ...legal],
    footerText: say(phrase("common.footer_text")),
  };
}

function Frame({ children }: { children: ReactNode }): ReactNode {
  // From every route, as a preview has a footer's text of its own.
  const frame: SiteFrame = Object.assign(plainFrame(useSay()), ...useMatches().map(({ data }) => data));
  return (
    <Flex direction="column" minH="100dvh">
      <SkipLink />
      <Header pages={frame.menuPages} />
      <Box as="main" id="content" flex="1">
        {children}
      </Box>
      <Footer pages={frame.footerPages} text={frame.footerText} />
      <CallBar />
    </Flex>
  );
}

export default function PublicLayout(): ReactNode {
  return (
    <Frame>
      <Outlet />
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  return (
    <Frame>
      <PageError />
    </Frame>
  );
}
