import { Box, Container, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useHref, useLocation } from "@remix-run/react";
import { LogOut } from "lucide-react";
import type { ReactNode } from "react";
import type { PageLink } from "~/server/pages/site-frame.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { LanguageSwitcher } from "./language-switcher.tsx";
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
  "& > div > a": { mr: "auto" },
  // Longer words, or the firm's own pages, take a second row.
  lg: {
    "& nav": { display: "flex", flexWrap: "wrap", justifyContent: "flex-end", py: "2" },
    "& nav a.login": { ml: "2" },
  },
  // A customer's menu has no room to spare once it has this link.
  "@media (1024px <= width < 1200px)": {
    "& nav:has([href$='/tariff']) :is(a, button)": { px: "2", fontSize: "0.9375rem" },
  },
  "& [data-menu] nav :is(a, button)": {
    w: "100%",
    mb: "1",
    whiteSpace: "normal",
    "&:not(.login)": { justifyContent: "flex-start" },
  },
};

function MainMenu({ pages }: { pages: PageLink[] }): ReactNode {
  const say = useSay();
  const { role, firm } = useRootData();
  const { pathname, search } = useLocation();
  const logoutHref = useHref("/logout");
  // On the login page itself the link must not drop the way back to a booking.
  const ownQuery = pathname === "/login" ? search : "";
  const loginHref = `/login${/^\/book\b/.test(pathname) ? `?returnTo=${encodeURIComponent(pathname)}` : ownQuery}`;
  return (
    <nav aria-label={say(phrase("common.main_menu"))}>
      <NavItem href="/">{say(phrase("common.home"))}</NavItem>
      <NavItem href="/drivers">{say(phrase("common.find_drivers"))}</NavItem>
      {firm.hasTariffs && <NavItem href="/tariff">{say(phrase("common.tariff"))}</NavItem>}
      {pages.map(({ path, title }) => (
        <NavItem key={path} href={path}>
          {title}
        </NavItem>
      ))}
      <NavItem href="/blog">{say(phrase("common.blog"))}</NavItem>
      <NavItem href="/contact">{say(phrase("common.contact"))}</NavItem>
      {role === "customer" && <NavItem href="/bookings">{say(phrase("common.my_bookings"))}</NavItem>}
      {role === "customer" && <NavItem href="/account">{say(phrase("common.account"))}</NavItem>}
      {role === "staff" && (
        <NavItem href="/admin/dashboard" section="/admin">
          {say(phrase("common.admin_panel"))}
        </NavItem>
      )}
      {role ? (
        <form method="post" action={logoutHref}>
          <button type="submit">
            <LogOut />
            {role === "staff" ? say(phrase("common.admin_logout")) : say(phrase("common.logout"))}
          </button>
        </form>
      ) : (
        <PlainLink to={loginHref} className="login">
          {say(phrase("common.login_or_sign_up"))}
        </PlainLink>
      )}
    </nav>
  );
}

export function Header({ pages }: { pages: PageLink[] }): ReactNode {
  return (
    <Box as="header" css={styles}>
      <Container display="flex" alignItems="center" gap="1" minH="4rem">
        <Logo />
        <LanguageSwitcher />
        <Menu>
          <MainMenu pages={pages} />
        </Menu>
      </Container>
    </Box>
  );
}
