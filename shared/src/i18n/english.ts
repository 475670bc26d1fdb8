import { MESSAGES } from "./en.compiled.ts";
import { wordsFrom } from "./words.ts";

/** For servers only, as it brings the whole catalogue. */
export const english = wordsFrom("en-IN", MESSAGES);
