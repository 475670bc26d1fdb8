import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import type { Post } from "~/server/cms/post-schema.server.ts";
import { fittedImage } from "~/shell/fitted-image.ts";

export const DEFAULT_POST_IMAGE = "/images/hero.svg";

export function postPath(slug: string): string {
  return `/blog/${encodeURIComponent(slug)}`;
}

export function titleOf(post: Post): string {
  return post.title.trim() || "Untitled Post";
}

export function bylineOf(post: Post): string {
  return `${formatDate(post.publishedAt)} · ${post.author.trim() || "Anonymous"}`;
}

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: "repeat(auto-fill, minmax(min(19rem, 100%), 1fr))",
  gap: "6",
  "& article": {
    layerStyle: "card",
    position: "relative",
    display: "flex",
    flexDirection: "column",
    overflow: "hidden",
  },
  "& article:hover": { borderColor: "edge" },
  "& img": { w: "100%", aspectRatio: "16 / 9", objectFit: "cover", bg: "brand.soft" },
  "& .text": { flex: 1, display: "flex", flexDirection: "column", alignItems: "flex-start", gap: "2", p: "5" },
  "& .badge": { whiteSpace: "normal" },
  "& :is(h2, h3)": { fontSize: "xl", fontWeight: "700", lineHeight: "1.25" },
  "& h2 + p": { lineClamp: 3 },
  "& h3 + p": { lineClamp: 2 },
  "& .muted": { mt: "auto", pt: "2" },
  "& a::after": { content: '""', position: "absolute", inset: 0 },
};

/** Under an h2 of their own, as related posts are, the cards are "h3" and their excerpts shorter. */
export function PostCards({ posts, heading: Title }: { posts: Post[]; heading: "h2" | "h3" }): ReactNode {
  return (
    <Box css={styles}>
      {posts.map((post, index) => (
        <article key={post.id}>
          <img
            {...fittedImage(post.imageUrl || DEFAULT_POST_IMAGE, "(min-width: 48rem) 23rem, 100vw")}
            alt={post.imageAlt}
            width="640"
            height="360"
            loading={Title === "h2" && index === 0 ? undefined : "lazy"}
          />
          <div className="text">
            <span className="badge">{post.category?.name ?? "Uncategorized"}</span>
            <Title>{titleOf(post)}</Title>
            <p>{post.excerpt.trim() || "No excerpt available."}</p>
            <p className="muted">{bylineOf(post)}</p>
            <a className="link" href={postPath(post.slug)}>
              Read More<span className="sr-only">{`: ${titleOf(post)}`}</span>
            </a>
          </div>
        </article>
      ))}
    </Box>
  );
}
