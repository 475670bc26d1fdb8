import { Box, type SystemStyleObject } from "@chakra-ui/react";
import { STAFF_ROLES, type StaffRole } from "@drivesaathi/shared/domain/permissions";
import type { ReactNode } from "react";
import { TickGroup } from "~/components/forms/tick-fields.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";

export const ROLE_LABELS: Record<StaffRole, string> = {
  owner: "Owner",
  dispatcher: "Dispatcher",
  accountant: "Accountant",
  editor: "Editor",
};

const DUTIES: Record<StaffRole, string> = {
  owner: "everything, Strapi included",
  dispatcher: "bookings, drivers and customers",
  accountant: "finance, and reading bookings",
  editor: "posts, meta tags and queries, here and in Strapi",
};

const styles: SystemStyleObject = {
  display: "grid",
  gap: "4",
  "& fieldset:first-of-type .ticks": { flexDirection: "column", rowGap: "2" },
  "&:not(:has([value=dispatcher]:checked)) fieldset + fieldset": { display: "none" },
};

export function RoleFields({ cities }: { cities: string[] }): ReactNode {
  return (
    <Box className="wide" css={styles}>
      <TickGroup
        type="radio"
        name="staffRole"
        legend="Role"
        options={STAFF_ROLES.map((role) => [role, `${ROLE_LABELS[role]}: ${DUTIES[role]}`])}
      />
      {cities.length > 0 && (
        <TickGroup
          name="cities"
          legend="Only in these cities (tick none for all)"
          options={cities.map((city) => [city, city])}
        />
      )}
    </Box>
  );
}

/** The cities are hidden for any other role, but a browser still sends those that were ticked. */
export function withCitiesOfDispatcher(typed: Fields): Fields {
  return { ...typed, cities: typed.staffRole === "dispatcher" ? typed.cities : undefined };
}
