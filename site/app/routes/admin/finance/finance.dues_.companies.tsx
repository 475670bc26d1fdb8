import { Heading } from "@chakra-ui/react";
import type { AgedDues } from "@drivesaathi/shared/api/schemas/invoice";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { AgeFigures, CompaniesByAge } from "~/components/finance/aged-dues.tsx";
import { requestedPage } from "~/server/http/read-query.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";

export async function loader(visit: LoaderFunctionArgs): Promise<AgedDues> {
  await requireStaff(visit, "finance:manage");
  return orThrow(await callService(visit, "listAgedDues", { input: { page: requestedPage(visit.request) } }));
}

export default function CompaniesDues(): ReactNode {
  const { companies, allCompanies } = useLoaderData<typeof loader>();
  return (
    <>
      <Heading size="md" mb="2">
        Companies and regulars
      </Heading>
      <AgeFigures ages={allCompanies} />
      <CompaniesByAge list={companies} />
    </>
  );
}
