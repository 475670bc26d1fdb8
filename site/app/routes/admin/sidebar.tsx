import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { NavLink } from "@remix-run/react";
import { CalendarCheck, ExternalLink, LayoutDashboard, LogOut, MessageSquare, Newspaper, Tags } from "lucide-react";
import type { ReactNode } from "react";
import { Logo } from "~/shell/logo.tsx";
import { Menu } from "~/shell/menu.tsx";
import { buttonLook } from "~/theme/recipes.ts";
import { onDark } from "~/theme/system.ts";

const PAGES = [
  { to: "/admin/dashboard", label: "Dashboard", icon: LayoutDashboard },
  { to: "/admin/bookings", label: "Bookings", icon: CalendarCheck },
  { to: "/admin/blog", label: "Blog Posts", icon: Newspaper },
  { to: "/admin/contact-queries", label: "Contact Queries", icon: MessageSquare },
  { to: "/admin/meta-tags", label: "Meta Tags", icon: Tags },
];

const styles: SystemStyleObject = {
  ...onDark,
  "--menu-background": "{colors.brand.solid}",
  position: "sticky",
  top: 0,
  zIndex: 20,
  px: "4",
  lgDown: { display: "flex", alignItems: "center", justifyContent: "space-between", h: "4rem" },
  lg: { h: "100dvh", overflowY: "auto", py: "6", "& > a": { ml: "2", mb: "6" } },
  "& nav :is(a, button)": {
    ...buttonLook("ghost"),
    justifyContent: "flex-start",
    gap: "3",
    w: "100%",
    px: "3",
    mb: "1",
  },
  "& nav a[aria-current]": { bg: "white", color: "brand.solid", "&:hover:not(:disabled)": { bg: "white" } },
  "& nav .badge": { ml: "auto", px: "2" },
  "& form": { mt: "3", pt: "3", borderTop: "1px solid #ffffff26" },
};

export interface SidebarData {
  cmsUrl?: string;
  unreadQueries?: number | null;
}

export function Sidebar({ cmsUrl, unreadQueries }: SidebarData): ReactNode {
  return (
    <Box as="header" css={styles}>
      <Logo />
      <Menu>
        <nav aria-label="Admin">
          {PAGES.map(({ to, label, icon: Icon }) => (
            <NavLink key={to} to={to}>
              <Icon />
              {label}
              {to === "/admin/contact-queries" && Boolean(unreadQueries) && (
                <span className="badge" data-tone="solid">
                  {unreadQueries}
                  <span className="sr-only"> unread</span>
                </span>
              )}
            </NavLink>
          ))}
          {cmsUrl && (
            <a href={`${cmsUrl}/admin`}>
              <ExternalLink />
              Strapi Admin
            </a>
          )}
          <form method="post" action="/admin/logout">
            <button type="submit">
              <LogOut />
              Logout
            </button>
          </form>
        </nav>
      </Menu>
    </Box>
  );
}
