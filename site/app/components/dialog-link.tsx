import { Link, type LinkProps, useLocation } from "@remix-run/react";
import { forwardRef } from "react";

/** Opens or closes a list's dialog, keeping the list's page, filters and scroll position. */
export const DialogLink = forwardRef<HTMLAnchorElement, LinkProps & { to: string }>(({ to, ...link }, ref) => (
  <Link
    {...link}
    ref={ref}
    to={{ pathname: to, search: useLocation().search }}
    preventScrollReset
    replace={link.replace ?? to === ".."}
  />
));
