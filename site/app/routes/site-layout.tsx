import { Box, Flex } from "@chakra-ui/react";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, type ShouldRevalidateFunction } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { type MetaTag, metaTagFor } from "~/server/cms/meta-tags.server.ts";
import { requestedPath } from "~/server/http/read-query.server.ts";
import { CallBar } from "~/shell/call-bar.tsx";
import { Footer } from "~/shell/footer.tsx";
import { Header } from "~/shell/header.tsx";
import { SkipLink } from "~/shell/skip-link.tsx";

export async function loader({ request }: LoaderFunctionArgs): Promise<{ metaTag: MetaTag | null }> {
  return { metaTag: await metaTagFor(requestedPath(request)) };
}

export const shouldRevalidate: ShouldRevalidateFunction = ({ currentUrl, nextUrl }) =>
  currentUrl.pathname !== nextUrl.pathname;

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Flex direction="column" minH="100dvh">
      <SkipLink />
      <Header />
      <Box as="main" id="content" flex="1">
        {children}
      </Box>
      <Footer />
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
