import { MESSAGES } from "./compiled/en.ts";
import { wordsFrom } from "./words.ts";

/** For what staff read, and for the API's own sentences. For servers only, as it brings the whole catalogue. */
export const english = wordsFrom("en", MESSAGES);
