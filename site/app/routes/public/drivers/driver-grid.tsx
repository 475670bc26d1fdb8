import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { DriverProfile, driverProfileStyles } from "~/components/drivers/driver-profile.tsx";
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
  // On a phone the photo is small and beside the name, so that a whole card fits on the screen.
  mdDown: {
    "& article": { display: "grid", gridTemplateColumns: "4.5rem minmax(0, 1fr)", columnGap: "3", rowGap: "2", p: "4" },
    "& article :is(.photo, .about)": { display: "contents" },
    "& article .photo :is(img, .initials)": {
      gridArea: "1 / 1 / 3",
      aspectRatio: "1",
      borderRadius: "md",
      fontSize: "xl",
    },
    "& article .about > :not(.who)": { gridColumn: "1 / -1" },
    "& article .who": { gridArea: "1 / 2" },
    "& article .marks": { gridArea: "2 / 2", display: "flex", flexWrap: "wrap", alignItems: "center", gap: "1" },
    "& article .marks .badge": { position: "static", bg: "page" },
    "& article .marks .rating": { order: -1 },
  },
};

export function DriverGrid({ drivers, bookingQuery }: { drivers: Driver[]; bookingQuery: string }): ReactNode {
  return (
    <Box css={styles}>
      {drivers.map((driver, index) => (
        <article key={driver.id} aria-label={driver.name}>
          <DriverProfile driver={driver} heading="h2" maxVehicleTypes={3} lazy={index >= FIRST_ROW}>
            {driver.available ? (
              <Link className="book" to={`/book/${driver.id}${bookingQuery}`}>
                Book Now
              </Link>
            ) : (
              <button className="book" type="button" disabled>
                Currently Unavailable
              </button>
            )}
          </DriverProfile>
        </article>
      ))}
    </Box>
  );
}
