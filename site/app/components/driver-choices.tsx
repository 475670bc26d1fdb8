import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/schemas/driver";
import type { Page } from "@drivesaathi/shared/schemas/paging";
import { type ReactNode, useContext } from "react";
import { FormStateContext } from "./field.tsx";
import { Notice } from "./notice.tsx";
import { describeCount } from "./pagination.tsx";

const styles: SystemStyleObject = {
  "& .list": { maxH: "21rem", overflowY: "auto", border: "1px solid {colors.line}", borderRadius: "md", bg: "white" },
  "& .list .tick": { gap: "3", p: "3", "&:has(:checked)": { bg: "brand.soft" } },
  "& .tick + .tick": { borderTop: "1px solid {colors.line}" },
  "& .muted": { display: "block" },
  "& .price": { ml: "auto", whiteSpace: "nowrap" },
};

/** Free drivers for staff to pick one of, as the field `chosenDriver`. (`driverId` in the address filters the list of bookings.). */
export function DriverChoices({
  drivers,
  priceOf,
}: {
  drivers: Page<Driver>;
  priceOf?: (driver: Driver) => string;
}): ReactNode {
  const { values, fieldErrors } = useContext(FormStateContext);
  if (drivers.total === 0) return <Notice tone="warning">No driver is free at that time.</Notice>;
  const hasMore = drivers.total > drivers.items.length;
  return (
    <Box as="fieldset" className="wide" css={styles}>
      <legend>
        {describeCount(drivers, ["free driver", "free drivers"]) + (hasMore ? ". Search by name for the others." : "")}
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
            </span>
            {priceOf && <b className="price">{priceOf(driver)}</b>}
          </label>
        ))}
      </div>
      {fieldErrors?.driverId && <p className="error">Choose a driver.</p>}
    </Box>
  );
}
