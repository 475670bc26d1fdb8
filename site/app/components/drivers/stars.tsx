import type { SystemStyleObject } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Star } from "lucide-react";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";

/** Spread into the styles of whatever holds the stars. */
export const starsStyles: SystemStyleObject = { "& .stars": { display: "flex", gap: "1", color: "accent.solid" } };

export function Stars({ count }: { count: number }): ReactNode {
  const say = useSay();
  return (
    <div className="stars" role="img" aria-label={say(phrase("common.stars", { count }))}>
      {[1, 2, 3, 4, 5].map((star) => (
        <Star key={star} fill={star <= count ? "currentColor" : "none"} />
      ))}
    </div>
  );
}
