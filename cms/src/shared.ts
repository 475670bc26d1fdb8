// All that Strapi's server takes from `shared`, which Strapi does not compile. The build bundles this one file.

export { foldForSearch } from "@drivesaathi/shared/fold-text";
export { convertUpload, type ImageRefusal } from "@drivesaathi/shared/images";
export { MAX_POST_BYTES } from "@drivesaathi/shared/limits";
export { OPENED_VERSION_HEADER } from "@drivesaathi/shared/opened-version";
