import sanitizeHtml from "sanitize-html";
import { fittedImage } from "~/shell/fitted-image.ts";

const OPTIONS: sanitizeHtml.IOptions = {
  allowedTags:
    "p br hr h2 h3 h4 h5 h6 strong b em i u s sub sup code pre blockquote ul ol li a img figure figcaption table caption thead tbody tfoot tr th td".split(
      " ",
    ),
  allowedAttributes: {
    a: ["href", "title"],
    img: ["src", "srcset", "sizes", "alt", "title", "width", "height", "loading"],
    ol: ["start"],
    table: ["tabindex"],
    th: ["colspan", "rowspan", "scope"],
    td: ["colspan", "rowspan"],
  },
  allowedSchemes: ["https", "http", "mailto", "tel"],
  allowedSchemesByTag: { img: ["https"] },
  allowProtocolRelative: false,
  exclusiveFilter: ({ tag, attribs }) => tag === "img" && !attribs.src,
  transformTags: {
    // The post's title is the page's one h1.
    h1: "h2",
    div: "p",
    // A wide table scrolls sideways, and the keyboard has to be able to reach it.
    table: (tagName) => ({ tagName, attribs: { tabindex: "0" } }),
    img(tagName, { src = "", srcset: _srcset, sizes: _sizes, ...attribs }) {
      const { srcSet, ...fitted } = fittedImage(src, "(min-width: 48rem) 44rem, 100vw");
      return {
        tagName,
        attribs: { alt: "", ...attribs, ...fitted, ...(srcSet && { srcset: srcSet }), loading: "lazy" },
      };
    },
  },
};

/** Done on the way out, so it covers both admins, Strapi's API and anything already stored. */
export function sanitisePost(html: string): string {
  return sanitizeHtml(html, OPTIONS).trim();
}
