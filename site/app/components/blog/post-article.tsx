import { Box, Button, Container, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import { ArrowLeft, ArrowRight } from "lucide-react";
import type { ReactNode } from "react";
import { proseStyles } from "~/components/general/prose.ts";
import type { Post } from "~/server/cms/post-schema.server.ts";
import type { Article } from "~/server/cms/public-posts.server.ts";
import { fittedImage } from "~/shell/fitted-image.ts";
import { bylineOf, DEFAULT_POST_IMAGE, PostCards, postPath, titleOf } from "./post-cards.tsx";

const styles: SystemStyleObject = {
  "& .badge": { py: "1", whiteSpace: "normal" },
  "& a.badge:hover": { textDecoration: "underline" },
  "& > img": { w: "100%", aspectRatio: "16 / 9", objectFit: "cover", borderRadius: "lg", my: "6", bg: "brand.soft" },
  "& > ul": { display: "flex", flexWrap: "wrap", gap: "2", mt: "8" },
};

function Neighbour({ post, rel, children }: { post: Post | null; rel: string; children: ReactNode }): ReactNode {
  return (
    <Button variant="outline" asChild={post !== null} disabled={!post || undefined}>
      {post ? (
        <a href={postPath(post.slug)} rel={rel} title={titleOf(post)}>
          {children}
        </a>
      ) : (
        children
      )}
    </Button>
  );
}

export function PostArticle({ post, previous, next, related }: Article): ReactNode {
  return (
    <Container maxW="48rem" py={{ base: "6", md: "12" }}>
      <Box as="article" css={styles}>
        {post.category ? (
          <a className="badge" href={`/blog?${new URLSearchParams({ category: post.category.key })}`}>
            {post.category.name}
          </a>
        ) : (
          <span className="badge">Uncategorized</span>
        )}
        <Heading as="h1" my="3">
          {titleOf(post)}
        </Heading>
        <p className="muted">{bylineOf(post)}</p>
        <img
          {...fittedImage(post.imageUrl || DEFAULT_POST_IMAGE, "(min-width: 48rem) 44rem, 100vw")}
          alt={post.imageAlt}
          width="640"
          height="360"
        />
        {/* An Article's content has been through sanitisePost. */}
        <Box css={proseStyles} dangerouslySetInnerHTML={{ __html: post.content || "<p>No content available.</p>" }} />
        {post.tags.length > 0 && (
          <ul aria-label="Tags">
            {post.tags.map(({ key, name }) => (
              <li key={key}>
                <a className="badge" data-tone="outline" href={`/blog?${new URLSearchParams({ tag: key })}`}>
                  {name}
                </a>
              </li>
            ))}
          </ul>
        )}
      </Box>
      <Flex as="nav" aria-label="More posts" justify="space-between" mt="8" pt="6" borderTop="1px solid {colors.line}">
        <Neighbour post={previous} rel="prev">
          <ArrowLeft /> Previous
        </Neighbour>
        <Neighbour post={next} rel="next">
          Next <ArrowRight />
        </Neighbour>
      </Flex>
      {related.length > 0 && (
        <section>
          <Heading size="lg" mt="10" mb="4">
            Related Posts
          </Heading>
          <PostCards posts={related} heading="h3" />
        </section>
      )}
    </Container>
  );
}
