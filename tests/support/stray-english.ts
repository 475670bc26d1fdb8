/** All that a visitor can read or hear on a page, but for parts that say that they are English. */
export function textsOn(page) {
  return page.evaluate(() => {
    const isOurs = (element) => !element.closest("script, style, body [lang]");
    const texts = [document.title];
    for (const element of [...document.body.querySelectorAll("*")].filter(isOurs)) {
      for (const node of element.childNodes) if (node.nodeType === Node.TEXT_NODE) texts.push(node.data);
      for (const name of ["aria-label", "placeholder", "alt", "title", "data-label", "data-busy-label"])
        texts.push(element.getAttribute(name) ?? "");
    }
    return texts;
  });
}

const ADDRESSES = /https?:\S+|\S+@\S+/g;
const IDS = /\b[\da-f]{8}\b|\b[A-Z]{3}\/[\w/-]+/g;

function stringsIn(value) {
  if (typeof value === "string") return [value];
  return value && typeof value === "object" ? Object.values(value).flatMap(stringsIn) : [];
}

/** The texts that match `english` once every string in `typed`, which no catalogue could hold, is taken out. */
export function strayEnglish(texts, english, typed) {
  const known = stringsIn(typed).sort((first, second) => second.length - first.length);
  const rest = (text) =>
    known.reduce((left, each) => left.replaceAll(each, "·"), text.replace(ADDRESSES, "·")).replace(IDS, "·");
  return [...new Set(texts.filter((text) => english.test(rest(text))))];
}
