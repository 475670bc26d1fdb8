import type { SystemContext } from "@chakra-ui/react";
import { type CSSObject, css as serialise } from "@emotion/react";

// On every render of every element, Chakra spells out its styles to find them in a cache, and then Emotion writes them
// as CSS again. Ours are constants, so this finds both answers by the objects themselves.

type Styles = Parameters<SystemContext["css"]>[number];
type Css = ReturnType<SystemContext["css"]>;

interface Branch {
  next: WeakMap<object, Branch>;
  byProps: Map<string, Css>;
}

/** A style prop can be worked out from data, as a bar's width is. */
const MOST_KEPT = 200;

const newBranch = (): Branch => ({ next: new WeakMap(), byProps: new Map() });

function remembering<Key extends object, Value>(make: (key: Key) => Value): (key: Key) => Value {
  const made = new WeakMap<Key, Value>();
  return (key) => {
    const value = made.get(key) ?? make(key);
    made.set(key, value);
    return value;
  };
}

/** Emotion takes what it has already written in place of any style object. */
const written = <Style extends object>(styles: Style): Style => serialise(styles as CSSObject) as Style;

export function rememberStyles(system: SystemContext): SystemContext {
  const root = newBranch();
  const writtenOnce = remembering<Css, Css>(written);

  function stepInto(branch: Branch, styles: Styles): Branch {
    if (!styles) return branch;
    const next = branch.next.get(styles) ?? newBranch();
    branch.next.set(styles, next);
    return next;
  }

  /** An element gives its recipe's styles, its `css`, and last its style props, which are a new object each time. */
  function css(...styles: Styles[]): Css {
    const { byProps } = styles.slice(0, -1).reduce(stepInto, root);
    const props = JSON.stringify(styles.at(-1));
    const found = byProps.get(props) ?? writtenOnce(system.css(...styles));
    if (byProps.size < MOST_KEPT) byProps.set(props, found);
    return found;
  }

  return { ...system, css, cva: remembering(system.cva) as SystemContext["cva"], _global: written(system._global) };
}
