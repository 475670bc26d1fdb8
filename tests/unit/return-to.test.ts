import fc from "fast-check";
import { expect, test } from "vitest";
import { ownPath } from "../../site/app/server/login/return-to.server.ts";

test("a path of ours is kept, query and all", () => {
  expect(ownPath("/book/1?date=2030-03-05")).toBe("/book/1?date=2030-03-05");
});

test.each([
  "https://evil.example",
  "//evil.example",
  "/\\evil.example",
  "/\t/evil.example",
  "/.//evil.example",
  "javascript:alert(1)",
  "",
])("%j is refused", (candidate) => expect(ownPath(candidate)).toBeUndefined());

test("whatever is accepted stays on our origin and fits in a header", () => {
  const piece = fc.constantFrom(
    "/",
    "\\",
    ".",
    "..",
    "\t",
    "\n",
    "%2f",
    "%5c",
    "@",
    ":",
    "?",
    "#",
    "evil.example",
    "पु",
  );
  fc.assert(
    fc.property(fc.array(piece, { maxLength: 8 }), (pieces) => {
      const path = ownPath(`/${pieces.join("")}`) ?? "/";
      expect(new URL(path, "https://ours.example").origin).toBe("https://ours.example");
      expect(path).toMatch(/^[!-~]+$/);
    }),
    { seed: 7, numRuns: 3000 },
  );
});
