import type { MetaArgs, MetaDescriptor, MetaFunction } from "@remix-run/node";
import type { RootData } from "./root-data.ts";

const DEFAULT_TITLE = "Book Professional Car Drivers";
const DEFAULT_DESCRIPTION =
  "Hire a professional driver for your own car, by the hour or the day, in cities across India.";

function brandOf({ matches }: Pick<MetaArgs, "matches">): string {
  return (matches[0]?.data as RootData | undefined)?.firm.brand ?? "";
}

export function publicMeta(args: Pick<MetaArgs, "matches">, title = DEFAULT_TITLE): MetaDescriptor[] {
  return [{ title: `${title} | ${brandOf(args)}` }, { name: "description", content: DEFAULT_DESCRIPTION }];
}

export function privateMeta(title: string): MetaFunction {
  return (args) => [{ title: `${title} | ${brandOf(args)}` }, { name: "robots", content: "noindex" }];
}
