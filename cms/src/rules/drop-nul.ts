import type { Rule } from "./rule.ts";

/** Pasted text can hold a NUL, which PostgreSQL refuses to store. */
export const dropNul: Rule = async (_strapi, { params: { data = {} } }) => {
  for (const [name, value] of Object.entries(data))
    if (typeof value === "string") data[name] = value.replaceAll("\0", "");
};
