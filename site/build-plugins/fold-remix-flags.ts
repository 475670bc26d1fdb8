import type { Plugin } from "vite";

const FLAG_THAT_IS_OFF = /(?:[\w.]+\.)?future\.v3_(?:singleFetch|lazyRouteDiscovery)\b/g;

/** Remix reads its flags at run time. Told that these two are off, the bundler can drop the code behind them. */
export function foldRemixFlags(): Plugin {
  return {
    name: "fold-remix-flags",
    transform: (code, id) =>
      id.includes("/node_modules/@remix-run/react/")
        ? { code: code.replace(FLAG_THAT_IS_OFF, "false"), map: null }
        : null,
  };
}
