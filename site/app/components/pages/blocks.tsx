import { Box, Container, type SystemStyleObject } from "@chakra-ui/react";
import { languageTag } from "@drivesaathi/shared/i18n/languages";
import type { Block, BlockOf } from "@drivesaathi/shared/pages/page";
import { cityPath } from "@drivesaathi/shared/pages/paths";
import type { ReactNode } from "react";
import { emailLink, phoneLink } from "~/components/general/contact-links.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { proseStyles } from "~/components/general/prose.ts";
import type { BlockFacts, ShownPage } from "~/server/pages/show-page.server.ts";
import { fittedImage } from "~/shell/fitted-image.ts";
import { useRootData } from "~/shell/root-data.ts";
import { BookingBox } from "./booking-box.tsx";
import { CallToAction } from "./call-to-action.tsx";
import { Faq } from "./faq.tsx";
import { BookingHero, Hero } from "./hero.tsx";
import { OfferedTariffs } from "./offered-tariffs.tsx";
import { Features, Section, Steps } from "./section.tsx";
import { Testimonials } from "./testimonials.tsx";

const SECTIONS = ["blocks.features", "blocks.steps", "blocks.testimonials"];
/** These take the page's whole width. Each run of the others shares a column. */
const BANDS = [...SECTIONS, "blocks.hero", "blocks.action"];

const isBand = (block?: Block): boolean => BANDS.includes(block?.__component ?? "");

const columnStyles: SystemStyleObject = {
  py: { base: "8", md: "12" },
  "& > *": { maxW: "48rem" },
  "& > .blocks": { display: "grid", gridTemplateColumns: "minmax(0, 1fr)", gap: "8" },
  "& figure > img": { borderRadius: "md" },
  "& figcaption": { mt: "2" },
};

const noteStyles: SystemStyleObject = { ...proseStyles, mt: "10", fontSize: "lg", "& p a": { fontWeight: "600" } };

function Html({ html, css }: { html: string; css: SystemStyleObject }): ReactNode {
  // `wordFields` has sanitised it.
  return html && <Box css={css} dangerouslySetInnerHTML={{ __html: html }} />;
}

function TextBlock({
  content,
  contacts,
  labels,
}: BlockOf<"text"> & { labels: BlockFacts["contactLabels"] }): ReactNode {
  const { firm } = useRootData();
  return (
    <div>
      <Html html={content} css={proseStyles} />
      {contacts && (
        <Box css={[proseStyles, factsStyles]} mt="1em">
          <Facts
            facts={{
              [labels.email]: emailLink(firm.email),
              [labels.phone]: phoneLink(firm.phone),
              [labels.address]: firm.address,
              [labels.officer]: firm.grievanceOfficer,
            }}
          />
        </Box>
      )}
    </div>
  );
}

function ImageBlock({ image, caption }: BlockOf<"image">): ReactNode {
  if (!image) return null;
  const { url, alternativeText, width, height } = image;
  return (
    <figure>
      <img
        {...fittedImage(url, "(min-width: 48rem) 48rem, 100vw")}
        alt={alternativeText}
        {...{ width, height }}
        loading="lazy"
      />
      {caption && <figcaption className="muted">{caption}</figcaption>}
    </figure>
  );
}

/** Every second section is white. */
function isWhite(blocks: Block[], index: number): boolean {
  const isSection = (block?: Block): boolean => SECTIONS.includes(block?.__component ?? "");
  return (
    isSection(blocks[index]) &&
    index > 0 &&
    blocks[index - 1]?.__component !== "blocks.hero" &&
    !isWhite(blocks, index - 1)
  );
}

function drawBlock(blocks: Block[], index: number, facts: BlockFacts, startsPage: boolean): ReactNode {
  const [before, block] = [blocks[index - 1], blocks[index]];
  const white = isWhite(blocks, index);
  const { summary, dates } = facts;
  switch (block?.__component) {
    case "blocks.hero": {
      const level = startsPage && index === 0 ? "h1" : "h2";
      return block.booking ? (
        <BookingHero key={index} {...block} {...{ level, summary, dates }} />
      ) : (
        <Hero key={index} {...block} level={level} />
      );
    }
    case "blocks.features":
      return (
        <Section key={index} title={block.heading} lead={block.lead} white={white}>
          <Features features={block.items} />
          <Html html={block.note} css={noteStyles} />
        </Section>
      );
    case "blocks.steps":
      return (
        <Section key={index} title={block.heading} lead={block.lead} white={white}>
          <Steps steps={block.items} />
        </Section>
      );
    case "blocks.testimonials":
      return <Testimonials key={index} {...block} white={white} />;
    case "blocks.action":
      return (
        <CallToAction
          key={index}
          {...block}
          flush={before?.__component !== "blocks.hero" && !isWhite(blocks, index - 1)}
        />
      );
    case "blocks.text":
      return <TextBlock key={index} {...block} labels={facts.contactLabels} />;
    case "blocks.image":
      return <ImageBlock key={index} {...block} />;
    case "blocks.faq":
      return <Faq key={index} {...block} />;
    case "blocks.tariff":
      return (
        <OfferedTariffs
          key={index}
          cities={facts.tariffs.filter(({ city }) => !block.city || cityPath(city) === cityPath(block.city))}
        />
      );
    case "blocks.booking":
      return summary?.cities.length ? (
        <BookingBox key={index} cities={summary.cities} dates={dates} city={block.city} />
      ) : null;
    default:
      return null;
  }
}

/** `withinPage` is for a page that has its own heading, and is as wide as the screen. */
export function Blocks({
  page,
  facts,
  writtenIn,
  withinPage = false,
}: ShownPage & { withinPage?: boolean }): ReactNode {
  const { blocks, title, heading, lead } = page;
  const drawn = blocks.map((_, index) => drawBlock(blocks, index, facts, !withinPage));
  const needsHeading = !withinPage && blocks[0]?.__component !== "blocks.hero";
  // Beside bands, a column keeps to their left edge. On its own it is in the middle.
  const maxW = withinPage || blocks.some(isBand) ? undefined : "48rem";

  function columnFrom(start: number): ReactNode {
    const end = blocks.findIndex((block, index) => index >= start && isBand(block));
    return (
      <Container key={`column ${start}`} maxW={maxW} css={columnStyles}>
        {start === 0 && needsHeading && <PageHeading title={heading || title} lead={lead} />}
        <div className="blocks">{drawn.slice(start, end < 0 ? undefined : end)}</div>
      </Container>
    );
  }

  return (
    <div lang={languageTag(writtenIn)}>
      {(needsHeading || (blocks.length > 0 && !isBand(blocks[0]))) && columnFrom(0)}
      {blocks.map((block, index) => (isBand(block) ? drawn[index] : isBand(blocks[index - 1]) && columnFrom(index)))}
    </div>
  );
}
