import { FOOTER, META_TAG, PAGE, POST } from "../content-types.ts";
import type { ContentChange } from "../middlewares/tell-site.ts";
import { type Rule, SAVING } from "./rule.ts";

const WITHDRAWING = ["unpublish", "delete"];

/** Leaves word on the request for the tell-site middleware. A REST write that publishes is only a create or update. */
export const noteChange: Rule = async (strapi, { uid, action, params }) => {
  const state = strapi.requestContext.get()?.state;
  if (
    !state ||
    ![POST, META_TAG, PAGE, FOOTER].includes(uid) ||
    ![...SAVING, ...WITHDRAWING, "publish"].includes(action)
  )
    return;
  const change: ContentChange = state.contentChange ?? { withdrawn: [] };
  if (uid !== META_TAG && WITHDRAWING.includes(action) && params.documentId) change.withdrawn.push(params.documentId);
  state.contentChange = change;
};
