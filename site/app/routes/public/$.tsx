import { tidyPagePath } from "@drivesaathi/shared/pages/paths";
import type { LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Blocks } from "~/components/pages/blocks.tsx";
import { questionsOf } from "~/components/pages/structured-data.ts";
import { noSuchPage, type ShownPage, showPageAt } from "~/server/pages/show-page.server.ts";
import { fallbackTitle, publicMeta } from "~/shell/page-meta.ts";

// Every path that no other route takes: the built-in pages, and the editors' own.

export async function loader(visit: LoaderFunctionArgs): Promise<ShownPage> {
  const path = tidyPagePath(visit.params["*"] ?? "");
  if (path === "/" || path.includes(".")) throw noSuchPage(visit);
  return await showPageAt(visit, path);
}

export function action(): never {
  throw new Response("Not found", { status: 404 });
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) =>
  publicMeta(
    args,
    data && {
      title: fallbackTitle(data.name),
      description: data.page.lead || undefined,
      chosen: data.page,
      structuredData: questionsOf(data.page.blocks),
    },
  );

export default function Page(): ReactNode {
  return <Blocks {...useLoaderData<typeof loader>()} />;
}
