import type { Role } from "@drivesaathi/shared/api/schemas/account";
import type { FirmRecord } from "@drivesaathi/shared/api/schemas/firm";
import type { Language } from "@drivesaathi/shared/i18n/languages";
import { useRouteLoaderData } from "@remix-run/react";
import type { ToastMessage } from "./toast-message.ts";
import type { PageMessages } from "./use-say.ts";

/** In the address of a dialog that was opened from a page other than its list. */
export const OPENED_FROM = "openedFrom";

export interface RootData extends PageMessages {
  language: Language;
  scriptFontUrl?: string;
  /** Null when logged out. Nothing else about the visitor belongs here, as public pages are cached by role. */
  role: Role | null;
  firm: FirmRecord;
  flash: (ToastMessage & { id: string }) | null;
  openedFrom?: string;
  year: string;
  siteUrl: string;
  isDemo?: boolean;
}

export function useRootData(): RootData {
  const data = useRouteLoaderData<RootData>("root");
  if (!data) throw new Error("The root loader has not run");
  return data;
}
