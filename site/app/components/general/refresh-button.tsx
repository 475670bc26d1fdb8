import { Button } from "@chakra-ui/react";
import { Link, useLocation } from "@remix-run/react";
import { RefreshCw } from "lucide-react";
import type { ReactNode } from "react";

/** A link to the page itself: Remix reloads its data, and without JavaScript the browser does. */
export function RefreshButton(): ReactNode {
  return (
    <Button asChild variant="outline">
      <Link to={{ search: useLocation().search }} replace preventScrollReset>
        <RefreshCw />
        Refresh
      </Link>
    </Button>
  );
}
