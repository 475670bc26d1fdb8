import {
  accountSchema,
  closureSchema,
  emailChangeSchema,
  linkSchema,
  passwordChangeSchema,
  profileEditSchema,
  sessionSchema,
  verifiedSchema,
} from "@drivesaathi/shared/api/schemas/account";
import { changePassword } from "../../people/logins/change-password.ts";
import { saveProfile } from "../../people/save-profile.ts";
import type { Deps } from "../../platform/deps.ts";
import { callerOf } from "../../platform/http/access.ts";
import { type Api, FOR_ACCOUNTS as config, DONE, done } from "../../platform/http/api.ts";
import { requestEmailChange } from "./change-email.ts";
import { closeAccount } from "./close-account.ts";
import { readPersonalData } from "./personal-data-store.ts";
import { resendVerification, verifyEmail } from "./verify-email.ts";

export function ownAccountRoutes(api: Api, deps: Deps): void {
  api.get("/me", { config, schema: { summary: "Your account", response: { 200: accountSchema } } }, async (request) =>
    callerOf(request),
  );

  api.put(
    "/me",
    {
      config,
      schema: { summary: "Change your name and phone", body: profileEditSchema, response: { 200: accountSchema } },
    },
    (request) => saveProfile(deps, callerOf(request), request.body),
  );

  api.post(
    "/me/password",
    {
      config,
      schema: {
        summary: "Change your password. Ends all sessions, and gives a new one",
        body: passwordChangeSchema,
        response: { 200: sessionSchema },
      },
    },
    (request) => changePassword(deps, callerOf(request), request.body),
  );

  api.post(
    "/me/email",
    {
      config,
      schema: {
        summary: "Mail a link to a new address. Verifying that link changes your email",
        body: emailChangeSchema,
        response: DONE,
      },
    },
    (request) => done(requestEmailChange(deps, callerOf(request), request.body)),
  );

  api.post(
    "/me/verification-mail",
    { config, schema: { summary: "Send the verification link again", response: DONE } },
    (request) => done(resendVerification(deps, callerOf(request))),
  );

  api.post(
    "/me/verify-email",
    {
      config,
      schema: { summary: "Verify your email, or a new one", body: linkSchema, response: { 200: verifiedSchema } },
    },
    (request) => verifyEmail(deps, callerOf(request), request.body.token),
  );

  api.get("/me/data", { config, schema: { summary: "Your account, bookings and reviews" } }, (request) =>
    readPersonalData(deps.db, callerOf(request)),
  );

  api.post(
    "/me/close",
    {
      config,
      schema: { summary: "Close your account, cancelling trips to come", body: closureSchema, response: DONE },
    },
    (request) => done(closeAccount(deps, callerOf(request), request.body.currentPassword)),
  );
}
