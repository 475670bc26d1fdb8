import type { SystemStyleObject } from "@chakra-ui/react";
import { Star } from "lucide-react";
import type { ReactNode } from "react";

/** Spread into the styles of whatever holds the stars. */
export const starsStyles: SystemStyleObject = { "& .stars": { display: "flex", gap: "1", color: "accent.solid" } };

export function Stars({ count }: { count: number }): ReactNode {
  return (
    <div className="stars" role="img" aria-label={`${count} out of 5 stars`}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Star key={star} fill={star <= count ? "currentColor" : "none"} />
      ))}
    </div>
  );
}
