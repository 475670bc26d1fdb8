import * as lucide from "lucide-react";
import { createElement } from "react";
import { renderToStaticMarkup } from "react-dom/server";
import type { Plugin } from "vite";

const ICON_IMPORT = /import \{([^}]+)\} from "lucide-react";/g;
const PREFIX = "\0icon:";

function importOf(specifier: string): string {
  const [name, local = name] = specifier.split(" as ");
  return `import ${local} from "icon:${name}";`;
}

/** Its size and stroke come from the theme's `.lucide`. */
function moduleOf(icon: lucide.LucideIcon): string {
  const [, className, __html] = /class="(.+?)".*?>(.*)<\/svg>/.exec(renderToStaticMarkup(createElement(icon))) ?? [];
  const fixed = {
    className,
    viewBox: "0 0 24 24",
    fill: "none",
    "aria-hidden": true,
    dangerouslySetInnerHTML: { __html },
  };
  return `import { createElement } from "react";
    const fixed = ${JSON.stringify(fixed)};
    export default (props) => createElement("svg", { ...fixed, ...props });`;
}

/**
 * Makes each icon a module of its own, and one element. Lucide's have an element for every stroke, which was two fifths
 * of a list of drivers. And through its index, customers would download the admin's icons too.
 */
export function plainIcons(): Plugin {
  const icons = lucide as unknown as Record<string, lucide.LucideIcon>;
  return {
    name: "plain-icons",
    transform(code) {
      if (!code.includes('"lucide-react"')) return null;
      const importsOf = (_: string, names: string): string =>
        names
          .match(/\w+( as \w+)?/g)
          ?.map(importOf)
          .join("") ?? "";
      return { code: code.replace(ICON_IMPORT, importsOf), map: null };
    },
    resolveId: (id) => (id.startsWith("icon:") ? `\0${id}` : null),
    load(id) {
      if (!id.startsWith(PREFIX)) return null;
      const name = id.slice(PREFIX.length);
      return moduleOf(icons[name] ?? this.error(`lucide-react has no icon ${name}`));
    },
  };
}
