export const POST = "api::blog-post.blog-post";
export const FORMER_SLUG = "api::former-slug.former-slug";
export const META_TAG = "api::meta-tag.meta-tag";
export const CONTACT_QUERY = "api::contact-query.contact-query";
export const PAGE = "api::page.page";
export const FOOTER = "api::footer.footer";
