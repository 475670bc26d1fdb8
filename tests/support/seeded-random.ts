import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plus } from "pure-rand/generator/xoroshiro128plus";

/** The same seed always gives the same run. */
export function seededRandom(seed) {
  const generator = xoroshiro128plus(seed);
  const int = (min, max) => uniformInt(generator, min, max);
  return { int, pick: (items) => items[int(0, items.length - 1)], chance: (percent) => int(1, 100) <= percent };
}
