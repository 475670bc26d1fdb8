import type { StrapiApp } from "@strapi/strapi/admin";
import { saves } from "./versioned-saves.ts";

interface Action {
  type: string;
  meta?: { arg?: { endpointName?: string } };
}

/**
 * Any request can meet the end of a login, and so can Strapi's timer that renews it. Each way ends in one action,
 * which this announces as "login-lost" while the form is still there. Someone who chose to log out gave up their work.
 */
export const announceLostLogin: StrapiApp["middlewares"][number] = () => {
  let isChosen = false;
  return () => (next) => (action: Action) => {
    if (action.meta?.arg?.endpointName === "logout") isChosen = true;
    if (action.type === "admin/login") isChosen = false;
    if (action.type === "admin/logout" && !isChosen) saves.dispatchEvent(new Event("login-lost"));
    return next(action);
  };
};
