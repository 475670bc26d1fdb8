import { Box, Container, type SystemStyleObject } from "@chakra-ui/react";
import { useLocation } from "@remix-run/react";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import { buttonLook } from "~/theme/recipes.ts";
import { Logo } from "./logo.tsx";
import { Menu } from "./menu.tsx";
import { NavItem } from "./nav-item.tsx";
import { useRootData } from "./root-data.ts";

const styles: SystemStyleObject = {
  position: "sticky",
  top: 0,
  zIndex: 20,
  bg: "white",
  color: "brand.solid",
  borderBottom: "1px solid {colors.line}",
  "--menu-background": "white",
  "& nav :is(a, button)": { ...buttonLook("ghost"), px: "3", whiteSpace: "nowrap" },
  "& nav [aria-current]": { bg: "brand.soft" },
  "& nav a.login": buttonLook("solid"),
  lg: { "& nav": { display: "flex" }, "& nav a.login": { ml: "2" } },
  // A customer's menu has no room to spare once it has this link.
  "@media (1024px <= width < 1200px)": {
    "& nav:has([href='/tariff']) :is(a, button)": { px: "2", fontSize: "0.9375rem" },
  },
  "& details nav :is(a, button)": { w: "100%", mb: "1", "&:not(.login)": { justifyContent: "flex-start" } },
};

function MainMenu(): ReactNode {
  const { role, firm } = useRootData();
  const { pathname, search } = useLocation();
  // On the login page itself the link must not drop the way back to a booking.
  const ownQuery = pathname === "/login" ? search : "";
  const loginHref = `/login${/^\/book\b/.test(pathname) ? `?returnTo=${encodeURIComponent(pathname)}` : ownQuery}`;
  return (
    <nav aria-label="Main">
      <NavItem href="/">Home</NavItem>
      <NavItem href="/drivers">Find Drivers</NavItem>
      {firm.hasTariffs && <NavItem href="/tariff">Tariff</NavItem>}
      <NavItem href="/how-it-works">How It Works</NavItem>
      <NavItem href="/blog">Blog</NavItem>
      <NavItem href="/contact">Contact</NavItem>
      {role === "customer" && <NavItem href="/bookings">My Bookings</NavItem>}
      {role === "customer" && <NavItem href="/account">Account</NavItem>}
      {role === "staff" && (
        <NavItem href="/admin/dashboard" section="/admin">
          Admin Panel
        </NavItem>
      )}
      {role ? (
        <form method="post" action="/logout">
          <button type="submit">
            <LogOut />
            {role === "staff" ? "Admin Logout" : "Logout"}
          </button>
        </form>
      ) : (
        <a href={loginHref} className="login">
          Login / Sign Up
        </a>
      )}
    </nav>
  );
}

export function Header(): ReactNode {
  return (
    <Box as="header" css={styles}>
      <Container display="flex" alignItems="center" justifyContent="space-between" h="4rem">
        <Logo />
        <Menu>
          <MainMenu />
        </Menu>
      </Container>
    </Box>
  );
}
