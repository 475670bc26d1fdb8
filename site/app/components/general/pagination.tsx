import { Button, Flex } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type Code, phrase } from "@drivesaathi/shared/i18n/phrase";
import { Link, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

/** Staff read English. For anyone else, it is the code of a message with a `count`. */
export type Noun = [one: string, many: string] | Code;

/** How many a list has, and which of them are shown. */
export function Count({ list, noun }: { list: Page<unknown>; noun: Noun }): ReactNode {
  const say = useSay();
  const { items, total, more, page, pageSize } = list;
  const counted = Array.isArray(noun)
    ? `${total.toLocaleString("en-IN")} ${noun[total === 1 ? 0 : 1]}`
    : { code: noun, values: { count: total } };
  const all = more ? phrase("common.more_than", { counted }) : counted;
  if (total <= pageSize) return typeof all === "string" ? all : say(all);
  const first = (page - 1) * pageSize + 1;
  return say(phrase("common.showing", { first, last: first + items.length - 1, all }));
}

export function Pagination({ list }: { list: Page<unknown> }): ReactNode {
  const say = useSay();
  const [query] = useSearchParams();
  const pageCount = Math.ceil(list.total / list.pageSize);
  if (pageCount < 2) return null;

  const step = (page: number, label: string, rel: string): ReactNode =>
    page < 1 || page > pageCount ? (
      <Button variant="outline" disabled>
        {label}
      </Button>
    ) : (
      <Button asChild variant="outline">
        <Link rel={rel} to={`?${new URLSearchParams({ ...Object.fromEntries(query), page: String(page) })}`}>
          {label}
        </Link>
      </Button>
    );
  return (
    <Flex as="nav" aria-label={say(phrase("common.pages"))} align="center" justify="center" gap="4" mt="8">
      {step(list.page - 1, say(phrase("common.previous")), "prev")}
      <span className="muted">
        {list.more
          ? say(phrase("common.page", { page: list.page }))
          : say(phrase("common.page_of", { page: list.page, pageCount }))}
      </span>
      {step(list.page + 1, say(phrase("common.next")), "next")}
    </Flex>
  );
}
