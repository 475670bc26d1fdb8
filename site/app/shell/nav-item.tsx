import { useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { PlainLink } from "~/shell/plain-link.tsx";

interface Props {
  href: string;
  /** The path under which the item counts as current, when that is not its own. */
  section?: string;
  children: ReactNode;
}

/** A plain link, so that a content page is fetched as a document and never has its code loaded. */
export function NavItem({ href, section = href, children }: Props): ReactNode {
  const isCurrent = `${useLocation().pathname}/`.startsWith(`${section}/`);
  return (
    <PlainLink to={href} aria-current={isCurrent ? "page" : undefined}>
      {children}
    </PlainLink>
  );
}
