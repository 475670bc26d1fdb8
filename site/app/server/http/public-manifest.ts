/** The route that all of the staff's pages are under. */
export const ADMIN_LAYOUT = "routes/admin/layout";

/** Where the build puts the route manifest that leaves those pages out, given the address of Remix's whole one. */
export const publicManifestUrl = (wholeUrl: string): string => wholeUrl.replace("/manifest-", "/public-manifest-");
