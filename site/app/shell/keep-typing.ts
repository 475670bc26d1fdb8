type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement;

function controls(): Control[] {
  return [...document.querySelectorAll<Control>("input:not([type=hidden], [type=file]), select, textarea")];
}

function retype(old: Control, fresh: Control): void {
  if (old instanceof HTMLInputElement && fresh instanceof HTMLInputElement && old.checked !== fresh.checked) {
    if (old.checked || old.type === "checkbox") fresh.click();
  } else if (old.value !== fresh.value) {
    // React watches the element's own `value`, and would take no notice of a change made through it.
    Reflect.set(Object.getPrototypeOf(fresh), "value", old.value, fresh);
    fresh.dispatchEvent(new Event("change", { bubbles: true }));
  }
}

/**
 * If the page was altered before its scripts arrived, as by a browser's translation, React builds it anew with empty
 * fields. Call this before hydrating, and what it returns after that has happened.
 */
export function keepTyping(): () => void {
  const originals = controls();
  let focused = document.activeElement;
  for (const old of originals) old.addEventListener("focus", () => (focused = old));

  return () => {
    const named = (all: Control[], { name }: Control): Control[] => all.filter((each) => each.name === name);
    const replaced = originals.splice(0);
    for (const old of replaced) {
      const fresh = named(controls(), old)[named(replaced, old).indexOf(old)];
      if (!fresh) continue;
      retype(old, fresh);
      if (old === focused) fresh.focus();
    }
  };
}
