import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { type ReactNode, useContext } from "react";
import { FormStateContext } from "~/components/forms/field.tsx";
import { Notice } from "~/components/general/notice.tsx";
import { Count } from "~/components/general/pagination.tsx";

export const driverChoiceStyles: SystemStyleObject = {
  "& .list": { maxH: "21rem", overflowY: "auto", border: "1px solid {colors.line}", borderRadius: "md", bg: "white" },
  "& .list .tick": { gap: "3", p: "3", "&:has(:checked)": { bg: "brand.soft" } },
  "& .tick + .tick": { borderTop: "1px solid {colors.line}" },
  "& .muted": { display: "block" },
  "& .warning": { display: "block", color: "accent.ink", fontSize: "sm", fontWeight: "600" },
  "& .price": { ml: "auto", whiteSpace: "nowrap" },
};

interface Props<Each> {
  drivers: Page<Each>;
  priceOf?: (driver: Each) => string;
  warningOf?: (driver: Each) => string | undefined;
}

/** Free drivers for staff to pick one of. The field is `chosenDriver`, as `driverId` in the address filters the bookings. */
export function DriverChoices<Each extends Omit<Driver, "tariffs">>({
  drivers,
  priceOf,
  warningOf,
}: Props<Each>): ReactNode {
  const { values, fieldErrors } = useContext(FormStateContext);
  if (drivers.total === 0) return <Notice tone="warning">No driver is free at that time.</Notice>;
  const hasMore = drivers.total > drivers.items.length;
  return (
    <Box as="fieldset" className="wide" css={driverChoiceStyles}>
      <legend>
        <Count list={drivers} noun={["free driver", "free drivers"]} />
        {hasMore && ". Search by name for the others."}
      </legend>
      <div className="list">
        {drivers.items.map((driver) => (
          <label key={driver.id} className="tick">
            <input
              type="radio"
              name="chosenDriver"
              value={driver.id}
              defaultChecked={values?.chosenDriver === String(driver.id)}
            />
            <span>
              <b>{driver.name}</b> {`· ${driver.city} · ${driver.rating?.toFixed(1) ?? "New"}`}
              <span className="muted">
                {[driver.vehicleTypes, driver.gearboxes, driver.languages]
                  .map((list) => list.join(", "))
                  .filter(Boolean)
                  .join(" · ")}
              </span>
              <span className="warning">{warningOf?.(driver)}</span>
            </span>
            {priceOf && <b className="price">{priceOf(driver)}</b>}
          </label>
        ))}
      </div>
      {fieldErrors?.driverId && <p className="error">Choose a driver.</p>}
    </Box>
  );
}
