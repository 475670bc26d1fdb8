import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { NavLink } from "@remix-run/react";
import {
  CalendarCheck,
  CarFront,
  ChartGantt,
  CircleUser,
  ExternalLink,
  IdCard,
  IndianRupee,
  LayoutDashboard,
  LogOut,
  Mail,
  MessageSquare,
  Newspaper,
  Settings,
  Star,
  Tags,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { Logo } from "~/shell/logo.tsx";
import { Menu } from "~/shell/menu.tsx";
import { buttonLook } from "~/theme/recipes.ts";
import { onDark } from "~/theme/system.ts";

const GROUPS = [
  [
    { to: "/admin/dashboard", label: "Dashboard", icon: LayoutDashboard },
    { to: "/admin/schedule", label: "Schedule", icon: ChartGantt },
    { to: "/admin/bookings", label: "Bookings", icon: CalendarCheck },
    { to: "/admin/drivers", label: "Drivers", icon: CarFront },
    { to: "/admin/finance", label: "Finance", icon: IndianRupee },
    { to: "/admin/customers", label: "Customers", icon: Users },
    { to: "/admin/reviews", label: "Reviews", icon: Star },
    { to: "/admin/mail", label: "Mail", icon: Mail },
  ],
  [
    { to: "/admin/blog", label: "Blog Posts", icon: Newspaper },
    { to: "/admin/contact-queries", label: "Contact Queries", icon: MessageSquare },
    { to: "/admin/meta-tags", label: "Meta Tags", icon: Tags },
  ],
  [
    { to: "/admin/staff", label: "Staff", icon: IdCard },
    { to: "/admin/settings", label: "Settings", icon: Settings },
    { to: "/account", label: "My Account", icon: CircleUser },
  ],
];

const styles: SystemStyleObject = {
  ...onDark,
  "--menu-background": "{colors.brand.solid}",
  position: "sticky",
  top: 0,
  zIndex: 20,
  px: "4",
  lgDown: { display: "flex", alignItems: "center", justifyContent: "space-between", h: "4rem" },
  lg: { h: "100dvh", overflowY: "auto", py: "5", "& > a": { ml: "2", mb: "4" } },
  "& nav :is(a, button)": {
    ...buttonLook("ghost"),
    justifyContent: "flex-start",
    w: "100%",
    px: "3",
    whiteSpace: "nowrap",
    lg: { minH: "2.25rem", fontSize: "0.9375rem" },
  },
  "& nav a[aria-current]": { bg: "white", color: "brand.solid", "&:hover:not(:disabled)": { bg: "white" } },
  "& nav .badge": { ml: "auto", px: "2" },
  "& .group": { mb: "2", pb: "2", borderBottom: "1px solid #ffffff26" },
};

export interface SidebarData {
  cmsUrl?: string;
  unreadQueries?: number | null;
}

export function Sidebar({ cmsUrl, unreadQueries }: SidebarData): ReactNode {
  return (
    <Box as="header" data-sidebar css={styles}>
      <Logo />
      <Menu>
        <nav aria-label="Admin">
          {GROUPS.map((pages) => (
            <div key={pages[0]?.to} className="group">
              {pages.map(({ to, label, icon: Icon }) => (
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
            </div>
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
