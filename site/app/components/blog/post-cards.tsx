import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { datePhrase } from "@drivesaathi/shared/i18n/dates";
import { type Language, languageTag } from "@drivesaathi/shared/i18n/languages";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import type { ReactNode } from "react";
import type { Post, WordedField } from "~/server/cms/post-schema.server.ts";
import { fittedImage } from "~/shell/fitted-image.ts";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useLanguage, useSay } from "~/shell/use-say.ts";

export const DEFAULT_POST_IMAGE = "/images/hero.svg";

export function postPath(slug: string): string {
  return `/blog/${encodeURIComponent(slug)}`;
}

export function titleOf(post: Post, say: Say): string {
  return post.title.trim() || say(phrase("blog.untitled"));
}

export function bylineOf(post: Post, say: Say): string {
  return `${say(datePhrase(post.publishedAt))} · ${post.author.trim() || say(phrase("blog.anonymous"))}`;
}

/** The `lang` of a post's field, if it has words of its own and they are not in the page's language. */
export function langOf(post: Post, field: WordedField, pageLanguage: Language): string | undefined {
  const language = post.translated?.[field] ?? "en";
  return post[field] && language !== pageLanguage ? languageTag(language) : undefined;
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
  const say = useSay();
  const language = useLanguage();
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
            <span className="badge" lang={langOf(post, "category", language)}>
              {post.category?.name ?? say(phrase("blog.uncategorized"))}
            </span>
            <Title lang={langOf(post, "title", language)}>{titleOf(post, say)}</Title>
            <p lang={langOf(post, "excerpt", language)}>{post.excerpt.trim() || say(phrase("blog.no_excerpt"))}</p>
            <p className="muted">{bylineOf(post, say)}</p>
            <PlainLink className="link" to={postPath(post.slug)}>
              {say(phrase("blog.read_more"))}
              <span className="sr-only" lang={langOf(post, "title", language)}>{`: ${titleOf(post, say)}`}</span>
            </PlainLink>
          </div>
        </article>
      ))}
    </Box>
  );
}
