import { RemixBrowser } from "@remix-run/react";
import { StrictMode, startTransition } from "react";
import { hydrateRoot } from "react-dom/client";
import { holdFailedRequests } from "~/shell/held-requests.ts";
import { keepTyping } from "~/shell/keep-typing.ts";

holdFailedRequests();
const restoreTyping = keepTyping();

startTransition(() => {
  hydrateRoot(
    document,
    <StrictMode>
      <RemixBrowser />
    </StrictMode>,
    {
      onRecoverableError: (error) => {
        restoreTyping();
        reportError(error);
      },
    },
  );
});
