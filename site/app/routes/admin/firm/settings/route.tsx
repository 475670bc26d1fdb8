import { Box, Button, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import { MAX_LENGTH } from "@drivesaathi/shared/domain/limits";
import { toRupeeField } from "@drivesaathi/shared/domain/money";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, Outlet, useActionData, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { useState } from "react";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields, TickField } from "~/components/forms/tick-fields.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { currentDriverSummary } from "~/server/cache/driver-summary.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";
import { DriverFields } from "./driver-fields.tsx";
import { LanguageFields, languagesIn } from "./language-fields.tsx";
import { MoneyFields } from "./money-fields.tsx";

export const meta = privateMeta("Settings");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ firm: FirmRecord; hasSamples: boolean }> {
  await requireStaff(visit, "settings:manage");
  const [firm, summary] = await Promise.all([callService(visit, "showFirm"), currentDriverSummary(visit)]);
  return { firm: orThrow(firm), hasSamples: orThrow(summary).hasSamples };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "settings:manage");
  const typed = await readForm(visit.request);
  return finishForm(
    await sendInPaise(typed, ["nightCharge", "dailyAllowance"], (fields) =>
      callService(visit, "saveFirm", { input: { ...fields, languages: languagesIn(typed) } }),
    ),
    {
      next: {
        to: "/admin/settings",
        toast: success("Settings Saved", "Bookings already made keep their charges, refund policy and tax rate."),
      },
      failed: "Failed to save the settings.",
      typed,
    },
  );
}

const styles: SystemStyleObject = {
  ...formStyles,
  layerStyle: "card",
  p: { base: "4", md: "6" },
  gridTemplateColumns: { md: "1fr 1fr" },
  "& h2": { gridColumn: "1 / -1" },
  "& :not(input) + h2": { mt: "4" },
};

export default function AdminSettings(): ReactNode {
  const { firm, hasSamples } = useLoaderData<typeof loader>();
  const failure = useActionData<typeof action>();
  // The fields start afresh from what was saved, but not from under a refusal.
  const [formKey, setFormKey] = useState(firm.version);
  if (!failure && formKey !== firm.version) setFormKey(firm.version);
  const amounts = {
    nightCharge: toRupeeField(firm.nightChargePaise),
    dailyAllowance: toRupeeField(firm.dailyAllowancePaise),
  };

  return (
    <Box maxW="56rem">
      <PageHeading title="Settings">
        <Button asChild variant="outline">
          <Link to="/admin/settings/brand">Logo and Colours</Link>
        </Button>
        {hasSamples && (
          <Button asChild variant="outline" color="danger.solid">
            <DialogLink to="remove-samples">Remove Sample Data</DialogLink>
          </Button>
        )}
      </PageHeading>
      <StyledForm key={formKey} method="post" replace noValidate css={styles}>
        <FormAlert failure={failure} />
        <EditFields version={firm.version} values={asFields({ ...firm, ...amounts })} failure={failure}>
          <Heading size="md">The firm</Heading>
          <InputField name="brand" label="Brand" maxLength={40} required />
          <InputField name="address" label="Address" maxLength={MAX_LENGTH.place} />
          <InputField name="phone" label="Phone" type="tel" />
          <InputField
            name="email"
            label="Email"
            type="email"
            hint="Customers see it, and notices of new bookings and queries go to it."
          />
          <InputField
            wide
            name="grievanceOfficer"
            label="Grievance Officer"
            hint="Their name and how to reach them. Shown in the footer and the policies."
            maxLength={MAX_LENGTH.place}
          />
          <Heading size="md">Social links</Heading>
          <InputField name="facebookUrl" label="Facebook" type="url" />
          <InputField name="twitterUrl" label="Twitter" type="url" />
          <InputField name="instagramUrl" label="Instagram" type="url" />
          <InputField name="linkedinUrl" label="LinkedIn" type="url" />
          <Heading size="md">Booking rules</Heading>
          <InputField
            name="minNoticeMinutes"
            label="Minimum Notice (minutes)"
            inputMode="numeric"
            hint="For customers. Staff can book at shorter notice."
            required
          />
          <InputField
            name="travelGapMinutes"
            label="Travel Gap (minutes)"
            inputMode="numeric"
            hint="Kept free after each booking made or moved from now on."
            required
          />
          <TickField name="phoneRequired" label="Customers must give a mobile number" />
          <DriverFields texting={firm.texting} />
          <LanguageFields languages={firm.languages} texting={firm.texting} />
          <MoneyFields {...firm} />
        </EditFields>
        <SubmitButton busyLabel="Saving..." justifySelf="start">
          Save Settings
        </SubmitButton>
      </StyledForm>
      <Outlet />
    </Box>
  );
}
