import { Button } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { Say } from "@drivesaathi/shared/i18n/words";
import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { UnsentFormPage } from "~/components/forms/unsent-form-page.tsx";
import { PlainLink } from "~/shell/plain-link.tsx";
import { Toast } from "~/shell/toast.tsx";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { useSay } from "~/shell/use-say.ts";
import { EmptyState } from "./empty-state.tsx";

/** The sentence that came with a refusal, when the route's error is one. */
function refusalOf(say: Say, error: unknown): string | undefined {
  if (!isRouteErrorResponse(error) || error.status >= 500) return undefined;
  return typeof error.data?.detail === "string" ? error.data.detail : say(phrase("common.cannot_do"));
}

/** For an ErrorBoundary. `description` and `toast` are the screen's own words for a failure on our side. */
export function PageError({ description, toast }: { description?: string; toast?: ToastMessage }): ReactNode {
  const say = useSay();
  const error = useRouteError();
  const { pathname, search } = useLocation();
  if (isRouteErrorResponse(error) && error.data?.unsent) return <UnsentFormPage {...error.data.unsent} />;
  const refusal = refusalOf(say, error);
  const isForbidden = isRouteErrorResponse(error) && error.status === 403;
  // Plain links load the page afresh, and with it a menu for the role as it is now.
  const home = pathname.startsWith("/admin/") ? (
    <a href="/admin/dashboard">Back to Dashboard</a>
  ) : (
    <PlainLink to="/">{say(phrase("common.back_home"))}</PlainLink>
  );
  return (
    <EmptyState
      as="h1"
      icon={CircleAlert}
      title={
        isForbidden
          ? say(phrase("common.forbidden"))
          : refusal
            ? say(phrase("common.refused"))
            : say(phrase("common.failed"))
      }
      description={refusal ?? description ?? say(phrase("common.failed_lead"))}
    >
      <Button asChild>
        {refusal ? (
          home
        ) : (
          <PlainLink to={pathname.replace(/^[/\\]+/, "/") + search}>{say(phrase("common.try_again"))}</PlainLink>
        )}
      </Button>
      {!refusal && toast && <Toast {...toast} />}
    </EmptyState>
  );
}
