import { Box, Flex } from "@chakra-ui/react";
import { Outlet } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/page-error.tsx";
import { Footer } from "~/shell/footer.tsx";
import { Header } from "~/shell/header.tsx";
import { SkipLink } from "~/shell/skip-link.tsx";

function Frame({ children }: { children: ReactNode }): ReactNode {
  return (
    <Flex direction="column" minH="100dvh">
      <SkipLink />
      <Header />
      <Box as="main" id="content" flex="1">
        {children}
      </Box>
      <Footer />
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
