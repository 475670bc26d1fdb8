import { Box, Button, Container, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { proseStyles } from "~/components/general/prose.ts";
import type { Post } from "~/server/cms/post-schema.server.ts";
import type { Article } from "~/server/cms/public-posts.server.ts";
import { fittedImage } from "~/shell/fitted-image.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useLanguage, useSay } from "~/shell/use-say.ts";
import { bylineOf, DEFAULT_POST_IMAGE, langOf, PostCards, postPath, titleOf } from "./post-cards.tsx";

const styles: SystemStyleObject = {
  "& .badge": { py: "1", whiteSpace: "normal" },
  "& a.badge:hover": { textDecoration: "underline" },
  "& > img": { w: "100%", aspectRatio: "16 / 9", objectFit: "cover", borderRadius: "lg", my: "6", bg: "brand.soft" },
  "& > ul": { display: "flex", flexWrap: "wrap", gap: "2", mt: "8" },
};

function Neighbour({ post, rel, children }: { post: Post | null; rel: string; children: ReactNode }): ReactNode {
  const say = useSay();
  return (
    <Button variant="outline" asChild={post !== null} disabled={!post || undefined}>
      {post ? (
        <PlainLink to={postPath(post.slug)} rel={rel} title={titleOf(post, say)}>
          {children}
        </PlainLink>
      ) : (
        children
      )}
    </Button>
  );
}

export function PostArticle({ post, previous, next, related }: Article): ReactNode {
  const say = useSay();
  const language = useLanguage();
  return (
    <Container maxW="48rem" py={{ base: "6", md: "12" }}>
      <Box as="article" css={styles}>
        {post.category ? (
          <PlainLink
            className="badge"
            lang={langOf(post, "category", language)}
            to={`/blog?${new URLSearchParams({ category: post.category.key })}`}
          >
            {post.category.name}
          </PlainLink>
        ) : (
          <span className="badge">{say(phrase("blog.uncategorized"))}</span>
        )}
        <Heading as="h1" my="3" lang={langOf(post, "title", language)}>
          {titleOf(post, say)}
        </Heading>
        <p className="muted">{bylineOf(post, say)}</p>
        <img
          {...fittedImage(post.imageUrl || DEFAULT_POST_IMAGE, "(min-width: 48rem) 44rem, 100vw")}
          alt={post.imageAlt}
          width="640"
          height="360"
        />
        {/* An Article's content has been through sanitisePost. */}
        {post.content ? (
          <Box
            css={proseStyles}
            lang={langOf(post, "content", language)}
            dangerouslySetInnerHTML={{ __html: post.content }}
          />
        ) : (
          <Box css={proseStyles}>
            <p>{say(phrase("blog.no_content"))}</p>
          </Box>
        )}
        {post.tags.length > 0 && (
          <ul aria-label={say(phrase("blog.tags"))}>
            {post.tags.map(({ key, name }) => (
              <li key={key}>
                <PlainLink
                  className="badge"
                  data-tone="outline"
                  lang={langOf(post, "tags", language)}
                  to={`/blog?${new URLSearchParams({ tag: key })}`}
                >
                  {name}
                </PlainLink>
              </li>
            ))}
          </ul>
        )}
      </Box>
      <Flex
        as="nav"
        aria-label={say(phrase("blog.more_posts"))}
        justify="space-between"
        mt="8"
        pt="6"
        borderTop="1px solid {colors.line}"
      >
        <Neighbour post={previous} rel="prev">
          <ArrowLeft /> {say(phrase("blog.previous"))}
        </Neighbour>
        <Neighbour post={next} rel="next">
          {say(phrase("blog.next"))} <ArrowRight />
        </Neighbour>
      </Flex>
      {related.length > 0 && (
        <section>
          <Heading size="lg" mt="10" mb="4">
            {say(phrase("blog.related"))}
          </Heading>
          <PostCards posts={related} heading="h3" />
        </section>
      )}
    </Container>
  );
}
