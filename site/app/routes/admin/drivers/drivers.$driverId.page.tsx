import { Box, Button, Flex, Heading } from "@chakra-ui/react";
import type { ActionFunctionArgs } from "@remix-run/node";
import { Link, useActionData, useLoaderData, useLocation } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormAlert } from "~/components/forms/form-alert.tsx";
import { whatsAppUrl } from "~/components/general/contact-links.tsx";
import { Dialog, DialogActions } from "~/components/general/dialog.tsx";
import { TextConsent } from "~/components/texts/text-consent.tsx";
import { CopyLink } from "~/routes/admin/drivers/drivers/copy-link.tsx";
import { loadDriver } from "~/routes/admin/drivers/drivers/load-driver.server.ts";
import type { FormResponse } from "~/server/forms/finish-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeNumber } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { submitConsent } from "~/server/texts/submit-consent.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { useRootData } from "~/shell/root-data.ts";

export const loader = loadDriver;
export const shouldRevalidate = keepPageOnOutage;

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "drivers:manage");
  const driverId = routeNumber(visit, "driverId");
  return submitConsent(
    await readForm(visit.request),
    (input) => callService(visit, "setDriverConsent", { driverId, input }),
    withQuery(`/admin/drivers/${driverId}/page`, visit.request),
  );
}

export default function DriversPage(): ReactNode {
  const { id, name, phone, homeUrl, consent } = useLoaderData<typeof loader>().driver;
  const failure = useActionData<typeof action>();
  const { brand, texting } = useRootData().firm;
  const { search } = useLocation();
  const message = [
    `${brand}: Your page / आपका पेज`,
    "Your jobs, money and leave are here. It is only for you, so do not pass it on:",
  ];
  return (
    <Dialog title={`Driver's Page: ${name}`}>
      <FormAlert failure={failure} />
      {homeUrl ? (
        <>
          <p>
            It shows their jobs and money, and takes their requests for leave. Anyone with the link can act as them.
          </p>
          <CopyLink key={homeUrl} url={homeUrl} />
          <Flex wrap="wrap" gap="2">
            <Button asChild size="sm">
              <a href={whatsAppUrl(phone, ...message, homeUrl)} target="_blank" rel="noreferrer">
                WhatsApp the Driver
              </a>
            </Button>
            <Button asChild size="sm" variant="outline" color="danger.solid">
              <Link to={{ pathname: `../${id}/new-link`, search }} replace preventScrollReset>
                Replace Link
              </Link>
            </Button>
          </Flex>
        </>
      ) : (
        <p>They have retired, so their page is closed.</p>
      )}
      {texting && homeUrl && (
        <Box mt="5">
          <Heading as="h3" size="md" mb="2">
            Texts
          </Heading>
          {phone ? (
            <TextConsent id={id} consent={consent} about="jobs" />
          ) : (
            <p>They get no texts, as they have no mobile number. Add one under Edit.</p>
          )}
        </Box>
      )}
      <DialogActions />
    </Dialog>
  );
}
