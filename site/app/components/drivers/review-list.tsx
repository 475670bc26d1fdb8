import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { formatDate } from "@drivesaathi/shared/domain/india-time";
import type { ReactNode } from "react";
import { Stars, starsStyles } from "./stars.tsx";

const styles: SystemStyleObject = {
  ...starsStyles,
  "& li": { layerStyle: "card", display: "grid", gap: "2", p: "4", mb: "3", whiteSpace: "pre-line" },
};

export function ReviewList({ reviews }: { reviews: Review[] }): ReactNode {
  return (
    <Box as="ul" css={styles}>
      {reviews.map(({ id, stars, comment, authorName, createdAt }) => (
        <li key={id}>
          <Stars count={stars} />
          {comment && <p>{comment}</p>}
          <p className="muted">{`${authorName || "A customer"} · ${formatDate(createdAt)}`}</p>
        </li>
      ))}
    </Box>
  );
}
