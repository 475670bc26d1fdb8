import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { ServerBuild } from "@remix-run/node";
import type { Plugin } from "vite";
import { ADMIN_LAYOUT, publicManifestUrl } from "../app/server/http/public-manifest.ts";

const ASSIGNMENT = "window.__remixManifest=";

/** For a link or a step back into the admin. The router waits, while the browser loads that page afresh. */
const LOAD_AFRESH = "export const clientLoader=({request})=>new Promise(()=>location.assign(request.url));";

/**
 * Remix's manifest lists every route, and most are the admin's. This writes a second one for all other pages, in which
 * one route stands for the whole admin. Remix writes its own during the server's build, so this runs after that.
 */
export function publicManifest(clientFolder: string): Plugin {
  return {
    name: "public-manifest",
    writeBundle() {
      const assets = join(clientFolder, "assets");
      const name = readdirSync(assets).find((each) => each.startsWith("manifest-"));
      const code = readFileSync(join(assets, name ?? this.error("Remix wrote no manifest")), "utf8");
      const whole: ServerBuild["assets"] = JSON.parse(code.slice(ASSIGNMENT.length, -1));
      const isAdmin = (id?: string): boolean =>
        id !== undefined && (id === ADMIN_LAYOUT || isAdmin(whole.routes[id]?.parentId));

      const url = publicManifestUrl(whole.url);
      const routes = {
        ...Object.fromEntries(Object.entries(whole.routes).filter(([id]) => !isAdmin(id))),
        // The manifest is itself this route's module.
        admin: { id: "admin", parentId: "root", path: "admin/*", hasClientLoader: true, module: url },
      };
      const manifest = JSON.stringify({ ...whole, url, routes });
      writeFileSync(join(clientFolder, url), `${ASSIGNMENT}${manifest};${LOAD_AFRESH}`);
    },
  };
}
