import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { FollowedTrip } from "@drivesaathi/shared/api/schemas/job";
import { TRIP_STEPS, type TripStep } from "@drivesaathi/shared/domain/booking-status";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { useHref } from "@remix-run/react";
import type { ReactNode } from "react";
import { Initials, initialsLook } from "~/components/drivers/initials.tsx";
import { useSay } from "~/shell/use-say.ts";

const styles: SystemStyleObject = {
  layerStyle: "card",
  p: { base: "4", md: "6" },
  mb: "5",
  "& > div": { display: "flex", alignItems: "center", gap: "4", fontSize: "lg", fontWeight: "700" },
  "& :is(img, .initials)": { boxSize: "5rem", flexShrink: 0, borderRadius: "50%", objectFit: "cover" },
  "& .initials": { ...initialsLook, fontSize: "1.5rem" },
  "& ol": {
    display: "grid",
    gridTemplateColumns: { base: "repeat(3, minmax(0, 1fr))", sm: "repeat(6, minmax(0, 1fr))" },
    gap: "3px",
    rowGap: "3",
    mt: "4",
  },
  "& li": { pt: "1", borderTop: "6px solid {colors.line}", color: "muted", fontSize: "sm", overflowWrap: "anywhere" },
  "& li.done": { borderColor: "brand.solid", color: "ink" },
  "& li[aria-current]": { borderColor: "accent.solid", color: "ink", fontWeight: "700" },
};

export function TripProgress({ step, driver }: { step: TripStep; driver: FollowedTrip["driver"] }): ReactNode {
  const say = useSay();
  return (
    <Box as="section" aria-label={say(phrase("progress.title"))} css={styles}>
      <div>
        {driver && (driver.photoUrl ? <img src={driver.photoUrl} alt="" /> : <Initials name={driver.name} />)}
        <p>{say(driver ? phrase("progress.now", { step, name: driver.name }) : phrase("progress.no_driver"))}</p>
      </div>
      <ol>
        {TRIP_STEPS.map((each, index) => (
          <li
            key={each}
            className={index < TRIP_STEPS.indexOf(step) ? "done" : undefined}
            aria-current={each === step ? "step" : undefined}
          >
            {say(phrase("progress.step", { step: each }))}
          </li>
        ))}
      </ol>
    </Box>
  );
}

/** Has enhance.ts load the page again when the booking behind this link for family changes. */
export function FollowChanges({ familyPath, stamp }: { familyPath: string; stamp: string }): ReactNode {
  return <data data-follow={useHref(`${familyPath}/stamp`)} value={stamp} />;
}
