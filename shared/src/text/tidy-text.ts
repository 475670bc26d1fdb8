/** Direction marks, soft hyphens and spaces of no width, which come along when text is copied from a chat or a page. */
const UNSEEN = /[\p{Bidi_Control}\u00ad\u200b\u2060\ufeff]/gu;

/** A joiner shapes the letters of an Indian script, or an emoji. After anything else it does nothing. */
const IDLE_JOINER = /(?<=^|[\p{Script=Latin}\p{N}\p{P}\p{Sm}\p{Sc}\s])(?:\u200c|\u200d)+/gu;

/** Whatever is typed, pasted or imported goes through this first. It changes nothing that a reader can see. */
export function tidyText(typed: string): string {
  return typed
    .replace(UNSEEN, "")
    .replace(IDLE_JOINER, "")
    .replace(/\r\n?|[\v\f\u0085]/g, "\n")
    .replace(/\p{Z}/gu, " ")
    .normalize("NFC")
    .trim();
}

/** Unicode lists each script's digits in a row, from 0 to 9, and some of those rows touch. */
function valueOfDigit(digit: string): string {
  const code = digit.codePointAt(0) ?? 0;
  let first = code;
  while (/\p{Nd}/u.test(String.fromCodePoint(first - 1))) first--;
  return String((code - first) % 10);
}

/** `tidyText` for amounts, phone numbers and codes: the digits of any script become 0 to 9, and any dash a hyphen. */
export function tidyNumber(typed: string): string {
  return tidyText(typed)
    .normalize("NFKC")
    .replace(/[^\P{Nd}0-9]/gu, valueOfDigit)
    .replace(/\p{Dash}/gu, "-");
}
