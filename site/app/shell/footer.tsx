import { Box, Container, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { LEGAL_PATHS } from "@drivesaathi/shared/pages/paths";
import { Mail, MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { telHref } from "~/components/general/contact-links.tsx";
import type { PageLink } from "~/server/pages/site-frame.server.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";
import { onDark } from "~/theme/system.ts";
import { Logo } from "./logo.tsx";
import { useRootData } from "./root-data.ts";

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "1fr 1fr", md: "1.6fr 1fr 1fr 1.6fr" },
  gap: "8",
  pt: "12",
  pb: "6",
  "& .wide": { gridColumn: { base: "1 / -1", md: "auto" } },
  "& h2": { fontWeight: "700", mb: "2" },
  "& :is(p, li)": { color: "brand.onDark", fontSize: "sm" },
  "& li": {
    display: "flex",
    alignItems: "center",
    gap: "2",
    minH: "2rem",
    overflowWrap: "anywhere",
    "& a": { overflowWrap: "inherit" },
  },
  "& li a": { py: "1", _hover: { color: "white", textDecoration: "underline" } },
  "& .about p": { my: "3", maxW: "20rem" },
  "& .about ul": { display: "flex", flexWrap: "wrap", columnGap: "4" },
  "& > p": { gridColumn: "1 / -1", pt: "5", borderTop: "1px solid #ffffff26" },
};

function LinkList({ links }: { links: Record<string, string | null> }): ReactNode {
  return (
    <ul>
      {Object.entries(links).map(
        ([label, href]) =>
          href && (
            <li key={label}>
              <PlainLink to={href}>{label}</PlainLink>
            </li>
          ),
      )}
    </ul>
  );
}

/** The rest are quick links. */
const UNDER_LEGAL = [...LEGAL_PATHS, "/faq"];

export function Footer({ pages, text }: { pages: PageLink[]; text: string }): ReactNode {
  const say = useSay();
  const { firm, year } = useRootData();
  const linksTo = (legal: boolean): Record<string, string> =>
    Object.fromEntries(
      pages.filter(({ path }) => UNDER_LEGAL.includes(path) === legal).map(({ path, title }) => [title, path]),
    );
  return (
    <Box as="footer" css={onDark} bg="brand.deep">
      <Container css={styles}>
        <div className="about wide">
          <Logo onDark />
          <p>{text}</p>
          <LinkList
            links={{
              Facebook: firm.facebookUrl,
              Twitter: firm.twitterUrl,
              Instagram: firm.instagramUrl,
              LinkedIn: firm.linkedinUrl,
            }}
          />
        </div>
        <nav aria-label={say(phrase("common.quick_links_label"))}>
          <h2>{say(phrase("common.quick_links"))}</h2>
          <LinkList
            links={{
              [say(phrase("common.home"))]: "/",
              [say(phrase("common.find_drivers"))]: "/drivers",
              [say(phrase("common.my_bookings"))]: "/bookings",
              ...linksTo(false),
              [say(phrase("common.blog"))]: "/blog",
              [say(phrase("common.contact"))]: "/contact",
              [say(phrase("common.tariff"))]: firm.hasTariffs ? "/tariff" : null,
              [say(phrase("common.drive_with_us"))]: firm.takesApplications ? "/drive-with-us" : null,
            }}
          />
        </nav>
        <nav aria-label={say(phrase("common.legal"))}>
          <h2>{say(phrase("common.legal"))}</h2>
          <LinkList links={linksTo(true)} />
        </nav>
        <div className="wide">
          <h2>{say(phrase("common.reach_us"))}</h2>
          <ul>
            {firm.address && (
              <li>
                <MapPin />
                {firm.address}
              </li>
            )}
            {firm.phone && (
              <li>
                <Phone />
                <a href={telHref(firm.phone)}>{firm.phone}</a>
              </li>
            )}
            {firm.email ? (
              <li>
                <Mail />
                <a href={`mailto:${firm.email}`}>{firm.email}</a>
              </li>
            ) : (
              <li>
                <Mail />
                <PlainLink to="/contact">{say(phrase("common.write_to_us"))}</PlainLink>
              </li>
            )}
            {firm.grievanceOfficer && (
              <li>{say(phrase("common.grievance_officer", { officer: firm.grievanceOfficer }))}</li>
            )}
          </ul>
        </div>
        <p>{say(phrase("common.copyright", { year, brand: firm.brand }))}</p>
      </Container>
    </Box>
  );
}
