/// <reference types="vite/client" />

import type { Role } from "@drivesaathi/shared/api/schemas/account";
import "@remix-run/node";

declare module "@remix-run/node" {
  interface AppLoadContext {
    clientAddress: string;
    requestId: string;
    /** Set when a page is being made for everyone with this role, and not for one visitor. */
    sharedBy?: Role | null;
  }
}
