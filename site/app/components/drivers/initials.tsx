import type { SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";

const GRAPHEMES = new Intl.Segmenter();

/** Of the first and last words, each with its vowel signs and accents. */
export function initialsOf(name: string): string {
  const words = name.match(/\p{L}\S*/gu) ?? [name];
  return words
    .filter((_, index) => index === 0 || index === words.length - 1)
    .map((word) => GRAPHEMES.segment(word).containing(0)?.segment)
    .join("")
    .toUpperCase();
}

/** For `.initials`, in the styles of whatever holds it. That also gives it the size of the photo. */
export const initialsLook: SystemStyleObject = {
  display: "grid",
  placeItems: "center",
  overflow: "hidden",
  whiteSpace: "nowrap",
  bg: "brand.link",
  color: "white",
  fontWeight: "700",
};

/** In place of a photo. The name is always beside it. */
export function Initials({ name }: { name: string }): ReactNode {
  // An older browser may split an Indian conjunct where the server does not.
  return (
    <span className="initials" aria-hidden suppressHydrationWarning>
      {initialsOf(name)}
    </span>
  );
}
