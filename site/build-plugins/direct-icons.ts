import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { normalizePath, type Plugin } from "vite";

const ICON_IMPORT = /import \{([^}]+)\} from "lucide-react";/g;

/** The file of each name that lucide's index exports by default from another. */
function iconFiles(index: string): Map<string, string> {
  const lines = readFileSync(index, "utf8").matchAll(/^export \{(.+)\} from '(.+)';$/gm);
  return new Map(
    [...lines].flatMap(([, names = "", file = ""]) =>
      [...names.matchAll(/default as (\w+)/g)].map(([, name = ""]) => [
        name,
        normalizePath(join(dirname(index), file)),
      ]),
    ),
  );
}

/** Through lucide's index, the common chunk would depend on every icon, and so take in the admin's too. */
export function directIcons(): Plugin {
  const files = iconFiles(
    join(dirname(createRequire(import.meta.url).resolve("lucide-react")), "../esm/lucide-react.mjs"),
  );
  return {
    name: "direct-icons",
    transform(code) {
      if (!code.includes('"lucide-react"')) return null;
      const importOf = (specifier: string): string => {
        const [name = "", local = name] = specifier.split(" as ");
        return `import ${local} from "${files.get(name) ?? this.error(`lucide-react has no icon ${name}`)}";`;
      };
      const direct = code.replace(
        ICON_IMPORT,
        (_, names: string) =>
          names
            .match(/\w+( as \w+)?/g)
            ?.map(importOf)
            .join("") ?? "",
      );
      return { code: direct, map: null };
    },
  };
}
