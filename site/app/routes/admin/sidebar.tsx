import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Permission } from "@drivesaathi/shared/domain/permissions";
import { Link, useLocation } from "@remix-run/react";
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
  type LucideIcon,
  Mail,
  MessageSquare,
  Newspaper,
  ReceiptIndianRupee,
  ScrollText,
  Settings,
  Smartphone,
  Star,
  Tags,
  Users,
} from "lucide-react";
import type { ReactNode } from "react";
import { Logo } from "~/shell/logo.tsx";
import { Menu } from "~/shell/menu.tsx";
import { useRootData } from "~/shell/root-data.ts";
import { useAdminData, useStaff } from "~/shell/use-staff.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { onDark } from "~/theme/system.ts";

const GROUPS: { to: string; label: string; icon: LucideIcon; needs?: Permission }[][] = [
  [
    { to: "/admin/dashboard", label: "Dashboard", icon: LayoutDashboard },
    { to: "/admin/schedule", label: "Schedule", icon: ChartGantt, needs: "bookings:write" },
    { to: "/admin/bookings", label: "Bookings", icon: CalendarCheck, needs: "bookings:read" },
    { to: "/admin/drivers", label: "Drivers", icon: CarFront, needs: "drivers:manage" },
    { to: "/admin/finance", label: "Finance", icon: IndianRupee, needs: "finance:manage" },
    { to: "/admin/customers", label: "Customers", icon: Users, needs: "customers:manage" },
    { to: "/admin/reviews", label: "Reviews", icon: Star, needs: "drivers:manage" },
    { to: "/admin/mail", label: "Mail", icon: Mail, needs: "mail:manage" },
    { to: "/admin/texts", label: "Texts", icon: Smartphone, needs: "bookings:write" },
  ],
  [
    { to: "/admin/blog", label: "Blog Posts", icon: Newspaper, needs: "content:manage" },
    { to: "/admin/contact-queries", label: "Contact Queries", icon: MessageSquare, needs: "content:manage" },
    { to: "/admin/meta-tags", label: "Meta Tags", icon: Tags, needs: "content:manage" },
  ],
  [
    { to: "/admin/staff", label: "Staff", icon: IdCard, needs: "staff:manage" },
    { to: "/admin/changes", label: "Change Log", icon: ScrollText, needs: "log:read" },
    { to: "/admin/tariffs", label: "Tariffs", icon: ReceiptIndianRupee, needs: "settings:manage" },
    { to: "/admin/settings", label: "Settings", icon: Settings, needs: "settings:manage" },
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

export function Sidebar(): ReactNode {
  const { cmsUrl, unreadQueries } = useAdminData();
  const { may } = useStaff();
  const { texting } = useRootData().firm;
  // Companies are a tab of Finance.
  const here = `${useLocation().pathname}/`.replace(/^\/admin\/companies\//, "/admin/finance/");
  const groups = GROUPS.map((pages) =>
    pages.filter(({ to, needs }) => (!needs || may(needs)) && (texting || to !== "/admin/texts")),
  ).filter(({ length }) => length > 0);
  return (
    <Box as="header" data-sidebar css={styles}>
      <Logo onDark />
      <Menu>
        <nav aria-label="Admin">
          {groups.map((pages) => (
            <div key={pages[0]?.to} className="group">
              {pages.map(({ to, label, icon: Icon }) => (
                <Link key={to} to={to} aria-current={here.startsWith(`${to}/`) ? "page" : undefined}>
                  <Icon />
                  {label}
                  {to === "/admin/contact-queries" && Boolean(unreadQueries) && (
                    <span className="badge" data-tone="solid">
                      {unreadQueries}
                      <span className="sr-only"> unread</span>
                    </span>
                  )}
                </Link>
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
