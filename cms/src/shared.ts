// All that Strapi's server takes from `shared`, which Strapi does not compile. The build bundles this one file.

export { OPENED_VERSION_HEADER } from "@drivesaathi/shared/api/opened-version";
export { MAX_POST_BYTES } from "@drivesaathi/shared/domain/limits";
export { LANGUAGE_NAMES, TRANSLATED_LANGUAGES } from "@drivesaathi/shared/i18n/languages";
export { BUILT_IN_FOOTER, BUILT_IN_PAGES } from "@drivesaathi/shared/pages/built-in-pages";
export { HTML_FIELDS } from "@drivesaathi/shared/pages/page";
export { faultOfPagePath, isCityPath, tidyPagePath } from "@drivesaathi/shared/pages/paths";
export { isToken, TOKEN_PATTERN, TOKENS } from "@drivesaathi/shared/pages/tokens";
export { convertUpload, type ImageRefusal } from "@drivesaathi/shared/runtime/images";
export { foldForSearch } from "@drivesaathi/shared/text/fold-text";
