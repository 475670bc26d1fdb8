/** A meta tag with one of these paths covers all the pages of a kind. */
export const TAG_PATTERNS = [
  { path: "/blog/:postId", name: "Every post", covers: /^\/blog\/[^/]+$/ },
  { path: "/book/:driverId", name: "Every driver", covers: /^\/book\/[^/]+$/ },
  { path: "/drivers/:driverId/reviews", name: "Every driver's reviews", covers: /^\/drivers\/[^/]+\/reviews$/ },
  { path: "/drivers-in/:city", name: "Every city", covers: /^\/drivers-in\/[^/]+$/ },
];

export function patternOf(path: string): string | undefined {
  return TAG_PATTERNS.find(({ covers }) => covers.test(path))?.path;
}
