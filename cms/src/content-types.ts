export const POST = "api::blog-post.blog-post";
export const META_TAG = "api::meta-tag.meta-tag";
export const CONTACT_QUERY = "api::contact-query.contact-query";
