/// <reference types="vite/client" />

import "@remix-run/node";

declare module "@remix-run/node" {
  interface AppLoadContext {
    clientAddress: string;
    requestId: string;
  }
}
