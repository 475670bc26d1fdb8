import type { SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";
import type { UpiCode } from "~/server/bookings/upi-code.server.ts";

/** Spread into the styles of whatever holds one. */
export const qrStyles: SystemStyleObject = {
  "& .qr": { w: "100%", maxW: "15rem", h: "auto", mx: "auto", bg: "white", stroke: "black" },
};

export function QrCode({ code: { size, path }, label }: { code: UpiCode; label: string }): ReactNode {
  return (
    <svg className="qr" role="img" aria-label={label} viewBox={`0 -0.5 ${size} ${size}`} shapeRendering="crispEdges">
      <path d={path} />
    </svg>
  );
}
