import { readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Node, Program, Property } from "estree";
import type { Plugin, Rollup } from "vite";

const PRESET = "/@chakra-ui/react/dist/esm/preset-base.js";

function wordsIn(folder: string): string[] {
  return readdirSync(folder, { recursive: true, encoding: "utf8" })
    .filter((name) => /\.(js|tsx?)$/.test(name))
    .flatMap((name) => readFileSync(join(folder, name), "utf8").match(/\w+/g) ?? []);
}

function entriesOf(node: Node | undefined): Property[] {
  return node?.type === "ObjectExpression" ? node.properties.filter((entry) => entry.type === "Property") : [];
}

const nameOf = ({ key }: Property): string => (key.type === "Identifier" ? key.name : "");
const entryValue = (node: Node | undefined, name: string): Node | undefined =>
  entriesOf(node).find((entry) => nameOf(entry) === name)?.value;

/** The argument in `const name = define(argument)`. */
function definition({ body }: Program, name: string): Node | undefined {
  const init = body
    .flatMap((node) => (node.type === "VariableDeclaration" ? node.declarations : []))
    .find(({ id }) => id.type === "Identifier" && id.name === name)?.init;
  return init?.type === "CallExpression" ? init.arguments[0] : undefined;
}

/** Rollup gives every node its place in the source. */
const placeOf = (node: Node): Rollup.AstNode => node as Rollup.AstNode;

/**
 * Chakra's base preset defines hundreds of style props and conditions. This keeps those whose name is a word in our
 * code or in Chakra's components, so a name must be written whole and not put together at run time.
 */
export function pruneChakra(sourceFolders: string[]): Plugin {
  return {
    name: "prune-chakra",
    transform(code, id) {
      if (!id.endsWith(PRESET)) return null;
      const program = this.parse(code);
      const conditions = entriesOf(definition(program, "defaultConditions"));
      const styleProps = entriesOf(entryValue(definition(program, "defaultBaseConfig"), "utilities"));
      if (conditions.length === 0 || styleProps.length === 0) this.error("Chakra's base preset has changed its shape");

      const words = new Set([...sourceFolders, join(dirname(id), "components")].flatMap(wordsIn));
      const shorthandsOf = ({ value }: Property): string[] => {
        const list = entryValue(value, "shorthand");
        return (list && code.slice(placeOf(list).start, placeOf(list).end).match(/\w+/g)) ?? [];
      };
      const unused = [
        ...conditions.filter((entry) => !words.has(`_${nameOf(entry)}`)),
        ...styleProps.filter((entry) => ![nameOf(entry), ...shorthandsOf(entry)].some((name) => words.has(name))),
      ];
      // From the end, so that a cut does not move those still to be made.
      const pruned = unused
        .map(placeOf)
        .sort((first, second) => second.start - first.start)
        .reduce((text, { start, end }) => text.slice(0, start) + text.slice(end).replace(/^,/, ""), code);
      return { code: pruned, map: null };
    },
  };
}
