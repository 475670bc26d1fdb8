import { toDateField, toTimeField } from "@drivesaathi/shared/india-time";
import type { Post } from "~/server/cms/post-schema.server.ts";

export type PostFields = Record<
  "title" | "slug" | "content" | "excerpt" | "imageUrl" | "author" | "category" | "tags" | "publishedAt",
  string
>;

export function fieldsOf(post: Post): PostFields {
  const { title, slug, content, excerpt, imageUrl, author, publishedAt } = post;
  return {
    title,
    slug,
    content,
    excerpt,
    imageUrl,
    author,
    category: post.category?.name ?? "",
    tags: post.tags.map((tag) => tag.name).join(", "),
    publishedAt: publishedAt ? `${toDateField(publishedAt)}T${toTimeField(publishedAt)}` : "",
  };
}
