import { toDateField, toTimeField } from "@drivesaathi/shared/domain/india-time";
import type { Post } from "~/server/cms/post-schema.server.ts";

const LABELS = {
  title: "Title",
  slug: "Slug",
  content: "Content",
  excerpt: "Excerpt",
  searchTitle: "Search Title",
  imageUrl: "Image",
  author: "Author",
  category: "Category",
  tags: "Tags",
  publishedAt: "Publish Date",
};

export type PostFields = Record<keyof typeof LABELS, string>;

export function fieldsOf(post: Post): PostFields {
  const { title, slug, content, excerpt, searchTitle, imageUrl, author, publishedAt } = post;
  return {
    title,
    slug,
    content,
    excerpt,
    searchTitle,
    imageUrl,
    author,
    category: post.category?.name ?? "",
    tags: post.tags.map((tag) => tag.name).join(", "),
    publishedAt: publishedAt ? `${toDateField(publishedAt)}T${toTimeField(publishedAt)}` : "",
  };
}

/** The labels of the fields in which two versions of a post differ. */
export function differences(first: Post, second: Post): string[] {
  const [one, other]: Record<string, string>[] = [fieldsOf(first), fieldsOf(second)];
  return Object.entries(LABELS).flatMap(([name, label]) => (one?.[name] === other?.[name] ? [] : [label]));
}
