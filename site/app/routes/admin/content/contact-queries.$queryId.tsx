import { Box, Button } from "@chakra-ui/react";
import { formatAdminDateTime } from "@drivesaathi/shared/domain/india-time";
import type { ActionFunctionArgs, LoaderFunctionArgs } from "@remix-run/node";
import { useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { FormDialog } from "~/components/forms/form-dialog.tsx";
import { SubmitButton } from "~/components/forms/submit-button.tsx";
import { DialogActions } from "~/components/general/dialog.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { Facts, factsStyles } from "~/components/general/facts.tsx";
import { type ContactQuery, fetchQuery, markQueryRead } from "~/server/cms/contact-queries.server.ts";
import { type FormResponse, finishForm } from "~/server/forms/finish-form.server.ts";
import { withQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { requireStaff } from "~/server/login/guards.server.ts";
import { orThrow } from "~/server/reply.server.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { success } from "~/shell/toast-message.ts";

export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ query: ContactQuery }> {
  await requireStaff(visit, "content:manage");
  return { query: orThrow(await fetchQuery(routeId(visit, "queryId"))) };
}

export async function action(visit: ActionFunctionArgs): FormResponse {
  await requireStaff(visit, "content:manage");
  return finishForm(await markQueryRead(routeId(visit, "queryId")), {
    next: {
      to: withQuery("/admin/contact-queries", visit.request),
      toast: success("Query Updated", "Marked as read."),
    },
    failed: "Failed to update query.",
  });
}

export default function QueryDetails(): ReactNode {
  const { query } = useLoaderData<typeof loader>();
  const reply = (
    <a
      className="link"
      href={`mailto:${encodeURI(query.email)}?subject=${encodeURIComponent(`Your message ${query.ticket}`)}`}
    >
      {query.email}
    </a>
  );
  return (
    <FormDialog title={`Query ${query.ticket}`}>
      <Box className="wide" css={factsStyles}>
        <Facts
          facts={{
            Name: query.name,
            Email: reply,
            Submitted: formatAdminDateTime(query.submittedAt),
            Message: query.message,
          }}
        />
      </Box>
      <DialogActions>
        <Button asChild variant="outline" color="danger.solid">
          <DialogLink to="delete">Delete Query</DialogLink>
        </Button>
        {!query.isRead && <SubmitButton busyLabel="Saving...">Mark as Read</SubmitButton>}
      </DialogActions>
    </FormDialog>
  );
}
