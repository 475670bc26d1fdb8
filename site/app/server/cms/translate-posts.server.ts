import { toIso } from "@drivesaathi/shared/domain/india-time";
import { type Language, TRANSLATED_LANGUAGES } from "@drivesaathi/shared/i18n/languages";
import type { Reply } from "~/server/reply.server.ts";
import { POSTS, type Post, postSchema } from "./post-schema.server.ts";
import { readPage } from "./read-pages.server.ts";

/** Takes each field that the translation fills in. Addresses, filters' keys among them, and dates stay the English ones. */
function reword(post: Post, translation: Post, language: Language): Post {
  const { title, searchTitle, content, excerpt, author, imageUrl, imageAlt, category, tags, updatedAt } = translation;
  const words = {
    ...(title.trim() && { title }),
    ...(content.replace("<p></p>", "").trim() && { content }),
    ...(excerpt.trim() && { excerpt }),
    ...(category && post.category && { category: { ...post.category, name: category.name } }),
    // Tags are paired by their order, which says nothing once either list has gained or lost one.
    ...(tags.length === post.tags.length && {
      tags: post.tags.map(({ key, name }, index) => ({ key, name: tags[index]?.name ?? name })),
    }),
  };
  return {
    ...post,
    ...words,
    ...(imageUrl && { imageUrl, imageAlt }),
    searchTitle,
    author: author.trim() || post.author,
    updatedAt: toIso(Math.max(Date.parse(updatedAt), Date.parse(post.updatedAt))),
    translated: Object.fromEntries(Object.keys(words).map((field) => [field, language])),
  };
}

/** The same posts in the same order, each in this language as far as it is translated. `query` says which fields to read. */
export async function translatePosts(
  posts: Post[],
  language: Language,
  query: object,
  status: "draft" | "published" = "published",
): Promise<Reply<Post[]>> {
  if (posts.length === 0 || !TRANSLATED_LANGUAGES.some((each) => each === language)) return { ok: true, value: posts };
  const filters = { documentId: { $in: posts.map(({ id }) => id) } };
  const found = await readPage(POSTS, postSchema, { ...query, status, locale: language, filters }, 1, posts.length);
  if (!found.ok) return found;
  const value = posts.map((post) => {
    const translation = found.value.items.find(({ id }) => id === post.id);
    return translation ? reword(post, translation, language) : post;
  });
  return { ok: true, value };
}
