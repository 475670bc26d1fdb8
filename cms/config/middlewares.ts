export default [
  "global::log-request",
  "strapi::errors",
  { name: "strapi::security", config: { contentSecurityPolicy: { directives: { "connect-src": ["'self'"] } } } },
  { name: "strapi::cors", config: { origin: [] } },
  "strapi::query",
  // A post may be 1 MB, and JSON's escapes make it longer.
  { name: "strapi::body", config: { jsonLimit: "3mb", formidable: { maxFileSize: 10_000_000 } } },
  "strapi::session",
  "strapi::favicon",
  "strapi::public",
  "global::tell-site",
  "global::answer-stale-save",
];
