import { createRequire } from "node:module";

/**
 * Strapi pins an older sharp, with known flaws, and npm ignores our override when we are an installed package.
 * Call this before Strapi loads its plugins, and that copy is never run.
 */
export function shareSharp(): void {
  const fromStrapi = createRequire(require.resolve("@strapi/strapi/package.json"));
  const fromUploadPlugin = createRequire(fromStrapi.resolve("@strapi/upload/package.json"));
  require("sharp");
  require.cache[fromUploadPlugin.resolve("sharp")] = require.cache[require.resolve("sharp")];
}
