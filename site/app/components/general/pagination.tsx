import { Button, Flex } from "@chakra-ui/react";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { Link, useSearchParams } from "@remix-run/react";
import type { ReactNode } from "react";

export type Noun = [one: string, many: string];

export function describeCount({ items, total, more, page, pageSize }: Page<unknown>, [one, many]: Noun): string {
  const count = `${more ? "more than " : ""}${total.toLocaleString("en-IN")} ${total === 1 ? one : many}`;
  const first = (page - 1) * pageSize + 1;
  return total <= pageSize ? count : `Showing ${first} to ${first + items.length - 1} of ${count}`;
}

export function Pagination({ list }: { list: Page<unknown> }): ReactNode {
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
    <Flex as="nav" aria-label="Pages" align="center" justify="center" gap="4" mt="8">
      {step(list.page - 1, "Previous", "prev")}
      <span className="muted">{`Page ${list.page}${list.more ? "" : ` of ${pageCount}`}`}</span>
      {step(list.page + 1, "Next", "next")}
    </Flex>
  );
}
