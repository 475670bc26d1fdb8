import { Button } from "@chakra-ui/react";
import { isRouteErrorResponse, useLocation, useRouteError } from "@remix-run/react";
import { CircleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { UnsentFormPage } from "~/components/forms/unsent-form-page.tsx";
import { Toast } from "~/shell/toast.tsx";
import type { ToastMessage } from "~/shell/toast-message.ts";
import { EmptyState } from "./empty-state.tsx";

/** The sentence that came with a refusal, when the route's error is one. */
function refusalOf(error: unknown): string | undefined {
  if (!isRouteErrorResponse(error) || error.status >= 500) return undefined;
  return typeof error.data?.detail === "string" ? error.data.detail : "This page cannot do that.";
}

/** For an ErrorBoundary. `description` and `toast` are the screen's own words for a failure on our side. */
export function PageError({ description, toast }: { description?: string; toast?: ToastMessage }): ReactNode {
  const error = useRouteError();
  const { pathname, search } = useLocation();
  if (isRouteErrorResponse(error) && error.data?.unsent) return <UnsentFormPage {...error.data.unsent} />;
  const refusal = refusalOf(error);
  const isForbidden = isRouteErrorResponse(error) && error.status === 403;
  // Plain links load the page afresh, and with it a menu for the role as it is now.
  const home = pathname.startsWith("/admin/") ? (
    <a href="/admin/dashboard">Back to Dashboard</a>
  ) : (
    <a href="/">Back to Home</a>
  );
  return (
    <EmptyState
      as="h1"
      icon={CircleAlert}
      title={isForbidden ? "This is not open to you" : refusal ? "That did not work" : "Something went wrong"}
      description={refusal ?? description ?? "We could not load this page. Please try again in a moment."}
    >
      <Button asChild>{refusal ? home : <a href={pathname.replace(/^[/\\]+/, "/") + search}>Try Again</a>}</Button>
      {!refusal && toast && <Toast {...toast} />}
    </EmptyState>
  );
}
