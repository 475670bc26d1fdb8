// All that Strapi's server takes from `shared`, which Strapi does not compile. The build bundles this one file.

export { OPENED_VERSION_HEADER } from "@drivesaathi/shared/api/opened-version";
export { MAX_POST_BYTES } from "@drivesaathi/shared/domain/limits";
export { convertUpload, type ImageRefusal } from "@drivesaathi/shared/runtime/images";
export { foldForSearch } from "@drivesaathi/shared/text/fold-text";
