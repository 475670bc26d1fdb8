import type { LoaderFunctionArgs, MetaFunction } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { Blocks } from "~/components/pages/blocks.tsx";
import { businessOf } from "~/components/pages/structured-data.ts";
import { type ShownPage, showPageAt } from "~/server/pages/show-page.server.ts";
import { publicMeta, rootDataOf } from "~/shell/page-meta.ts";

export function loader(visit: LoaderFunctionArgs): Promise<ShownPage> {
  return showPageAt(visit, "/");
}

export const meta: MetaFunction<typeof loader> = ({ data, ...args }) => {
  const root = rootDataOf(args);
  return publicMeta(args, { chosen: data?.page, structuredData: root && businessOf(root) });
};

export default function Home(): ReactNode {
  return <Blocks {...useLoaderData<typeof loader>()} />;
}
