/** A write to Strapi may name the `updatedAt` that its form was opened at. If that is out of date, it gets a 409. */
export const OPENED_VERSION_HEADER = "x-opened-version";
