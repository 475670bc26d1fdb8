import type { ReactNode } from "react";
import { Notice } from "~/components/general/notice.tsx";

export function describeLateCosts({ driverName, lateCosts }: { driverName: string; lateCosts: string | null }): string {
  return `${driverName} sent this after the bill was closed, and it is not on the bill: ${lateCosts}.`;
}

/** In the form whose saving answers them. */
export function LateCosts({ driver }: { driver: { driverName: string; lateCosts: string | null } }): ReactNode {
  return (
    driver.lateCosts && (
      <Notice tone="warning">{`${describeLateCosts(driver)} Enter what is right, or save as it is.`}</Notice>
    )
  );
}
