import { z } from "zod";
import { MAX_LENGTH } from "../../domain/limits.ts";
import { STAFF_ROLES, type StaffRole } from "../../domain/permissions.ts";
import { citiesField } from "./account.ts";
import { complaint, emailField, listOf, requiredLine } from "./fields.ts";
import { pageOf } from "./paging.ts";
import { openedVersionShape, versionField } from "./version.ts";

const staffRoleField = z.enum(STAFF_ROLES, complaint("field.choices", { choices: STAFF_ROLES }));

const citiesInput = listOf(requiredLine(MAX_LENGTH.name), 100)
  .nullable()
  .transform((cities) => (cities?.length ? cities : null))
  .describe("Keeps a dispatcher to these. Left out, they have all");

/** What a member of staff may use. */
export interface Access {
  staffRole: StaffRole;
  cities: string[] | null;
}

function checkCities({ staffRole, cities }: Access, context: z.RefinementCtx): void {
  if (cities && staffRole !== "dispatcher")
    context.addIssue({ code: "custom", path: ["cities"], message: complaint("field.cities_for_dispatchers") });
}

export const invitationSchema = z
  .object({
    fullName: requiredLine(MAX_LENGTH.name),
    email: emailField,
    staffRole: staffRoleField.default("owner"),
    cities: citiesInput,
  })
  .superRefine(checkCities);
export type Invitation = z.infer<typeof invitationSchema>;

export const roleChangeSchema = z
  .object({ staffRole: staffRoleField, cities: citiesInput, ...openedVersionShape })
  .superRefine(checkCities);
export type RoleChange = z.infer<typeof roleChangeSchema>;

export const staffMemberSchema = z.object({
  id: z.string().describe("The account's, or the invitation's"),
  fullName: z.string(),
  email: z.string(),
  invited: z.boolean().describe("True until the invitation is accepted"),
  staffRole: z.enum(STAFF_ROLES),
  cities: citiesField,
  version: versionField,
});
export type StaffMember = z.infer<typeof staffMemberSchema>;

export const staffPageSchema = pageOf(staffMemberSchema);

export const roleOutcomeSchema = z.object({
  strapi: z
    .enum(["unchanged", "changed", "waiting", "at_next_login"])
    .describe("`waiting`: Strapi has yet to take the change. `at_next_login`: it opens once they next log in here"),
});
export type RoleOutcome = z.infer<typeof roleOutcomeSchema>;

export const removalSchema = z.object({
  done: z.literal(true),
  outcome: z
    .enum(["withdrawn", "removed", "strapi_waiting", "no_strapi_login"])
    .describe("`removed` is from both admins. With the last two, only their access to this one is known to have ended"),
});

export type Removal = z.infer<typeof removalSchema>;

export const strapiAccessSchema = z.object({
  logins: z.array(
    z.object({
      accountId: z.string().nullable().describe("The account that it is tied to"),
      email: z.string(),
      open: z.boolean().describe("False if it is switched off"),
      superAdmin: z.boolean().default(true),
    }),
  ),
  tokens: z.array(z.string()).describe("The names of API tokens, other than the site's and this service's"),
});

export type StrapiAccess = z.infer<typeof strapiAccessSchema>;
