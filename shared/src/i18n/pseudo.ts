const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçðéƒĝĥîĵķļɱñöþǫŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÖÞǪŔŠŢÛṼŴẊÝŽ";

/** Markup and escapes stay as they are. */
const LETTER = /<[^>]*>|\\[ux][\da-f]+|([a-z])/gi;

type Token = string | readonly [name: string, kind?: string, choices?: Record<string, unknown>];

function accent(token: Token): Token {
  if (typeof token === "string")
    return token.replace(LETTER, (kept, letter) => (letter ? ACCENTED.charAt(PLAIN.indexOf(letter)) : kept));
  const [name, kind, choices] = token;
  return choices ? [name, kind, toPseudo(choices)] : token;
}

/** Takes compiled messages, or the choices of one plural or select. */
export function toPseudo(messages: Record<string, unknown>): Record<string, unknown> {
  return Object.fromEntries(
    Object.entries(messages).map(([name, tokens]) => [name, Array.isArray(tokens) ? tokens.map(accent) : tokens]),
  );
}
