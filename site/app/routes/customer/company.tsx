import { Button, Container, Flex } from "@chakra-ui/react";
import type { OwnCompany } from "@drivesaathi/shared/api/schemas/company";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { PageError } from "~/components/general/page-error.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { pageMessages } from "~/server/http/page-messages.server.ts";
import { requireAccount } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { type PageMessages, useSay } from "~/shell/use-say.ts";

export const meta = privateMeta(phrase("common.your_company"));

export async function loader(visit: LoaderFunctionArgs): Promise<{ company: OwnCompany } & PageMessages> {
  await requireAccount(visit);
  return { company: orThrow(await callService(visit, "showOwnCompany")), ...pageMessages("company") };
}

const TABS = {
  coming: "/company",
  past: "/company/past",
  invoices: "/company/invoices",
  statement: "/company/statement",
};

export default function CompanyPage(): ReactNode {
  const { company } = useLoaderData<typeof loader>();
  const { balancePaise, overduePaise, creditLimitPaise, creditUsedPaise } = company;
  const { pathname } = useLocation();
  const say = useSay();
  const standing = [
    balancePaise > 0 && phrase("company.due", { balancePaise }),
    overduePaise > 0 && phrase("company.overdue", { overduePaise }),
    balancePaise < 0 && phrase("company.overpaid", { overpaidPaise: -balancePaise }),
    balancePaise === 0 && phrase("company.settled"),
    creditLimitPaise !== null &&
      phrase("company.credit_left", { leftPaise: Math.max(0, creditLimitPaise - creditUsedPaise) }),
  ];
  return (
    <Container py={{ base: "6", md: "10" }}>
      <PageHeading title={company.name} lead={standing.flatMap((each) => (each ? say(each) : [])).join(" ")}>
        <Button asChild>
          <Link to={`/book?companyId=${company.id}`}>{say(phrase("company.book"))}</Link>
        </Button>
      </PageHeading>
      <Flex as="nav" aria-label={say(phrase("company.sections"))} wrap="wrap" gap="2" mb="5">
        {Object.entries(TABS).map(([tab, path]) => (
          <Button key={tab} asChild size="sm" variant={path === pathname ? "solid" : "outline"}>
            <Link to={path} aria-current={path === pathname ? "page" : undefined}>
              {say(phrase("company.tab", { tab }))}
            </Link>
          </Button>
        ))}
      </Flex>
      <Outlet />
    </Container>
  );
}

export function ErrorBoundary(): ReactNode {
  return <PageError />;
}
