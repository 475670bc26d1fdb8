import { minify } from "terser";
import type { Plugin } from "vite";

/**
 * Terser saves about 6 kB after gzip. Vite's own `minify: "terser"` would reach enhance.ts in the browser's build and
 * not in the server's, and the two would then give it different file names.
 */
export function minifyFurther(): Plugin {
  return {
    name: "minify-further",
    renderChunk: { order: "post", handler: async (code) => (await minify(code, { module: true })).code ?? null },
  };
}
