import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { DriverProfile, driverProfileStyles } from "~/components/drivers/driver-profile.tsx";
import { useSay } from "~/shell/use-say.ts";
import { buttonLook } from "~/theme/recipes.ts";

const FIRST_ROW = 3;

const styles: SystemStyleObject = {
  display: "grid",
  gridTemplateColumns: { base: "minmax(0, 1fr)", md: "repeat(2, 1fr)", lg: "repeat(3, 1fr)" },
  gap: { base: "4", md: "6" },
  "& article": driverProfileStyles,
  "& .description": { lineClamp: 2, fontSize: "sm" },
  "& .vehicles": { mb: "1" },
  "& .book": { ...buttonLook("solid"), mt: "auto" },
};

export function DriverGrid({ drivers, bookingQuery }: { drivers: Driver[]; bookingQuery: string }): ReactNode {
  const say = useSay();
  return (
    <Box css={styles}>
      {drivers.map((driver, index) => (
        <article key={driver.id} aria-label={driver.name}>
          <DriverProfile driver={driver} heading="h2" maxVehicleTypes={3} lazy={index >= FIRST_ROW}>
            {driver.available ? (
              <Link className="book" to={`/book/${driver.id}${bookingQuery}`}>
                {say(phrase("profile.book"))}
              </Link>
            ) : (
              <button className="book" type="button" disabled>
                {say(phrase("profile.unavailable"))}
              </button>
            )}
          </DriverProfile>
        </article>
      ))}
    </Box>
  );
}
