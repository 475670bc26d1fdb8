import type { Account } from "@drivesaathi/shared/api/schemas/account";
import { can, type Permission } from "@drivesaathi/shared/domain/permissions";
import { useRouteLoaderData } from "@remix-run/react";

export interface AdminData {
  /** Missing while the booking service is down. */
  staff?: Pick<Account, "staffRole" | "cities">;
  cmsUrl?: string;
  unreadQueries?: number | null;
}

export function useAdminData(): AdminData {
  return useRouteLoaderData<AdminData>("routes/admin/layout") ?? {};
}

/** For what an admin page shows, never for what it allows. */
export function useStaff(): { may: (permission: Permission) => boolean; cities: string[] | null } {
  const { staffRole = null, cities = null } = useAdminData().staff ?? {};
  return { may: (permission) => can({ role: staffRole }, permission), cities };
}
