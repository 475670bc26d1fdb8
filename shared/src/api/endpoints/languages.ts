import { byToken, type Endpoints } from "../endpoint.ts";
import { languageChoiceSchema } from "../schemas/language.ts";

export const LANGUAGE_ENDPOINTS = {
  setOwnLanguage: {
    route: "PUT /me/language",
    permission: "account:own",
    summary: "Choose the language of your account and its bookings",
    input: languageChoiceSchema,
  },
  setGuestLanguage: {
    route: "PUT /trips/:token/language",
    permission: "trip:change",
    summary: "Choose the language of a booking, and of the other days of its series",
    params: byToken,
    input: languageChoiceSchema,
  },
  setJobHoldersLanguage: {
    route: "PUT /jobs/:token/language",
    permission: "job:own",
    summary: "Choose the language of all of this driver's pages and texts",
    params: byToken,
    input: languageChoiceSchema,
  },
  setPageHoldersLanguage: {
    route: "PUT /driver-pages/:token/language",
    permission: "driver_page:own",
    summary: "The same, from their own page",
    params: byToken,
    input: languageChoiceSchema,
  },
} as const satisfies Endpoints;
