import { CONTACT_QUERY } from "../content-types.ts";
import { invalidField, type Rule } from "./rule.ts";

/** One made or copied in Strapi's admin would have no sender, and no ticket of its own. */
export const applyQueryRules: Rule = async (_strapi, { uid, action, params }) => {
  const isByHand = action === "clone" || (action === "create" && !params.data?.sender_key);
  if (uid === CONTACT_QUERY && isByHand)
    throw invalidField("message", "Queries can only come from the site's contact form.");
};
