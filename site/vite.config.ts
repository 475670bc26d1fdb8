import { fileURLToPath } from "node:url";
import { vitePlugin as remix } from "@remix-run/dev";
import { defineConfig } from "vite";
import { foldRemixFlags } from "./build-plugins/fold-remix-flags.ts";
import { minifyFurther } from "./build-plugins/minify-further.ts";
import { plainIcons } from "./build-plugins/plain-icons.ts";
import { pruneChakra } from "./build-plugins/prune-chakra.ts";
import { publicManifest } from "./build-plugins/public-manifest.ts";

const pathTo = (folder: string): string => fileURLToPath(new URL(folder, import.meta.url));

// What the customers' pages all load goes in one file, which compresses better than a dozen small ones.
const COMMON_CODE =
  /\/app\/(shell|theme)\/|\/app\/components\/\w+\/(field|notice|form-alert|page-error|page-heading|pagination|submit-button|driver-profile|segmented|special-requests-field|billing-fields|stars|review-list|enter-button|trip-fields|price-box|price-of-driver|confirm-buttons|use-typed-trip)\.|\/shared\/src\/domain\/(hire|money|limits|price|bill|states|vehicle-types)\.|\/react-dom\/client/;

export default defineConfig(({ command, isSsrBuild }) => ({
  plugins: [
    remix({
      buildDirectory: "dist",
      future: {
        v3_fetcherPersist: true,
        v3_relativeSplatPath: true,
        v3_throwAbortReason: true,
        v3_routeConfig: true,
        // Both stay off: each opens an endpoint with an advisory that Remix 2 will never fix.
        v3_singleFetch: false,
        v3_lazyRouteDiscovery: false,
      },
    }),
    command === "build" && plainIcons(),
    // Only what browsers download is trimmed.
    command === "build" &&
      !isSsrBuild && [foldRemixFlags(), minifyFurther(), pruneChakra([pathTo("app"), pathTo("../shared/src/editor")])],
    command === "build" && isSsrBuild && publicManifest(pathTo("dist/client")),
  ],
  // Each read of the real one is a call out of JavaScript, and React and Chakra make hundreds for a page.
  define: command === "build" ? { "process.env.NODE_ENV": '"production"' } : {},
  resolve: { alias: { "~": pathTo("app") } },
  // Found late, these would load a second copy of React on the first page in development.
  optimizeDeps: {
    include: [
      "@chakra-ui/react",
      "@emotion/react",
      "@emotion/cache",
      "@emotion/hash",
      "lucide-react",
      ...["core", "react", "starter-kit", "extension-image", "extension-table"].map((name) => `@tiptap/${name}`),
    ],
  },
  // npm ignores the overrides of an installed package, so the pinned router travels inside the build.
  ssr: command === "build" ? { noExternal: true, external: ["pino", "sharp", "sanitize-html"] } : {},
  build: {
    // The CSP allows no data: fonts.
    assetsInlineLimit: 0,
    reportCompressedSize: false,
    rollupOptions: isSsrBuild
      ? {}
      : { output: { manualChunks: (id) => (COMMON_CODE.test(id) ? "common" : undefined) } },
  },
}));
