import { Link, type LinkProps, useLocation } from "@remix-run/react";
import { forwardRef } from "react";
import { OPENED_FROM, useRootData } from "~/shell/root-data.ts";

/** Where closing a dialog leads: to the page that opened it, which is its own list unless the address names another. */
export function useWayBack(): LinkProps["to"] {
  const { search } = useLocation();
  return useRootData().openedFrom ?? { pathname: "..", search };
}

/**
 * Opens or closes a list's dialog, keeping the list's page, filters and scroll position.
 * A path from the root opens another page's dialog, which leads back here when it is closed or finished.
 */
export const DialogLink = forwardRef<HTMLAnchorElement, LinkProps & { to: string }>(({ to, ...link }, ref) => {
  const { pathname, search } = useLocation();
  const wayBack = useWayBack();
  const query = to.startsWith("/") ? `?${new URLSearchParams({ [OPENED_FROM]: pathname + search })}` : search;
  return (
    <Link
      {...link}
      ref={ref}
      to={to === ".." ? wayBack : { pathname: to, search: query }}
      preventScrollReset
      replace={link.replace ?? to === ".."}
    />
  );
});
