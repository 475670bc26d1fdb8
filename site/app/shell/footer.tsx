import { Box, Container, type SystemStyleObject } from "@chakra-ui/react";
import { Mail, MapPin, Phone } from "lucide-react";
import type { ReactNode } from "react";
import { telHref } from "~/components/general/contact-links.tsx";
import { onDark } from "~/theme/system.ts";
import { Logo } from "./logo.tsx";
import { useRootData } from "./root-data.ts";

const QUICK_LINKS = {
  Home: "/",
  "Find Drivers": "/drivers",
  "My Bookings": "/bookings",
  "How It Works": "/how-it-works",
  Blog: "/blog",
  Contact: "/contact",
};

const LEGAL_LINKS = {
  "Terms of Service": "/terms",
  "Privacy Policy": "/privacy",
  "Refund Policy": "/refund",
  FAQ: "/faq",
};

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
              <a href={href}>{label}</a>
            </li>
          ),
      )}
    </ul>
  );
}

export function Footer(): ReactNode {
  const { firm, year } = useRootData();
  return (
    <Box as="footer" css={onDark} bg="brand.deep">
      <Container css={styles}>
        <div className="about wide">
          <Logo />
          <p>Your trusted partner for booking professional, reliable car drivers online.</p>
          <LinkList
            links={{
              Facebook: firm.facebookUrl,
              Twitter: firm.twitterUrl,
              Instagram: firm.instagramUrl,
              LinkedIn: firm.linkedinUrl,
            }}
          />
        </div>
        <nav aria-label="Quick links">
          <h2>Quick Links</h2>
          <LinkList
            links={{
              ...QUICK_LINKS,
              Tariff: firm.hasTariffs ? "/tariff" : null,
              "Drive With Us": firm.takesApplications ? "/drive-with-us" : null,
            }}
          />
        </nav>
        <nav aria-label="Legal">
          <h2>Legal</h2>
          <LinkList links={LEGAL_LINKS} />
        </nav>
        <div className="wide">
          <h2>Reach Us</h2>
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
                <a href="/contact">Write to us</a>
              </li>
            )}
            {firm.grievanceOfficer && <li>{`Grievance officer: ${firm.grievanceOfficer}`}</li>}
          </ul>
        </div>
        <p>{`© ${year} ${firm.brand}. All rights reserved.`}</p>
      </Container>
    </Box>
  );
}
