import { Box, Button, Flex, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { BrandRecord } from "@drivesaathi/shared/api/schemas/brand";
import { BUILT_IN_PALETTE } from "@drivesaathi/shared/domain/look";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { EditFields } from "~/components/forms/edit-fields.tsx";
import { formStyles, InputField, StyledForm } from "~/components/forms/field.tsx";
import { FocusHere } from "~/components/forms/focus-here.tsx";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { asFields } from "~/components/forms/tick-fields.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { PageHeading } from "~/components/general/page-heading.tsx";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { correctionsIn } from "./corrections.ts";
import { LookPreview } from "./look-preview.tsx";
import { PictureField } from "./picture-field.tsx";
import { submitBrand } from "./submit-brand.server.ts";

export const meta = privateMeta("Logo and Colours");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<BrandRecord> {
  await requireStaff(visit, "settings:manage");
  return orThrow(await callService(visit, "showBrand"));
}

export async function action(visit: ActionFunctionArgs): ReturnType<typeof submitBrand> {
  await requireStaff(visit, "settings:manage");
  return submitBrand(visit);
}

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "minmax(0, 1fr)", md: "repeat(2, minmax(0, 1fr))" },
  alignItems: "start",
  gap: "6",
};

const COLOUR_INPUT = { maxLength: 60, autoCapitalize: "none", autoComplete: "off", spellCheck: false };

export default function AdminBrand(): ReactNode {
  const saved = useLoaderData<typeof loader>();
  const answer = useActionData<typeof action>();
  const preview = answer && "preview" in answer ? answer.preview : undefined;
  const failure = answer && "toast" in answer ? answer : undefined;
  const shown = preview ?? saved;
  // The fields start afresh from each answer, in which a file that was sent has become a stored picture.
  const { key } = useLocation();

  return (
    <Box maxW="64rem">
      <PageHeading title="Logo and Colours" lead="For the site, this admin, drivers' pages, mail and new documents.">
        <Button asChild variant="outline">
          <Link to="/admin/settings">Back to Settings</Link>
        </Button>
      </PageHeading>
      <StyledForm key={key} method="post" encType="multipart/form-data" replace noValidate css={styles}>
        <Box css={formStyles} layerStyle="card" p={{ base: "4", md: "6" }}>
          <FormAlert failure={failure} />
          <EditFields version={saved.version} values={asFields(saved.choices)} failure={answer}>
            <InputField
              name="primaryColour"
              label="Main Colour"
              hint={`For headings, buttons and dark panels. Left empty, it is ${BUILT_IN_PALETTE.brand.solid}.`}
              {...COLOUR_INPUT}
            />
            <InputField
              name="accentColour"
              label="Accent Colour"
              hint={`A bright one, for the main button and stars. Left empty, it is ${BUILT_IN_PALETTE.accent.solid}.`}
              {...COLOUR_INPUT}
            />
            <PictureField
              kind="logo"
              label="Logo"
              hint="A transparent PNG is best; export an SVG as one. A wide logo takes the place of the firm's name."
            />
            <PictureField
              kind="icon"
              label="Icon"
              hint="Square, for tabs and home screens. Without one, the logo is used."
            />
            <PictureField
              kind="share"
              label="Sharing Image"
              hint="Shown with a link in WhatsApp, at 1200 by 630 pixels. Without one, the logo is used."
            />
          </EditFields>
          <Flex wrap="wrap" gap="2">
            <SubmitButton value="preview" variant="outline" busyLabel="Previewing...">
              Preview
            </SubmitButton>
            <SubmitButton value="save" busyLabel="Saving...">
              Save
            </SubmitButton>
            <SubmitButton value="built-in" variant="ghost" busyLabel="Previewing...">
              Preview the Built-in Look
            </SubmitButton>
          </Flex>
        </Box>
        <Box as="section" aria-labelledby="shown" display="grid" gap="4">
          <Heading id="shown" size="md">
            {preview ? "Preview" : "The look now"}
          </Heading>
          {preview && (
            <FocusHere cause={preview}>
              <Notice tone="info">Nobody else sees this until you press Save.</Notice>
            </FocusHere>
          )}
          {correctionsIn(shown).map((sentence) => (
            <Notice key={sentence} tone="warning">
              {sentence}
            </Notice>
          ))}
          <LookPreview look={shown.look} />
        </Box>
      </StyledForm>
    </Box>
  );
}
