import { Box, type SystemStyleObject } from "@chakra-ui/react";
import type { Review } from "@drivesaathi/shared/api/schemas/review";
import { datePhrase } from "@drivesaathi/shared/i18n/dates";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import { Stars, starsStyles } from "./stars.tsx";

const styles: SystemStyleObject = {
  ...starsStyles,
  "& li": { layerStyle: "card", display: "grid", gap: "2", p: "4", mb: "3", whiteSpace: "pre-line" },
};

/** Its page needs the `review` messages. */
export function ReviewList({ reviews }: { reviews: Review[] }): ReactNode {
  const say = useSay();
  return (
    <Box as="ul" css={styles}>
      {reviews.map(({ id, stars, comment, authorName, createdAt }) => (
        <li key={id}>
          <Stars count={stars} />
          {comment && <p>{comment}</p>}
          <p className="muted">{`${authorName || say(phrase("review.anonymous"))} · ${say(datePhrase(createdAt))}`}</p>
        </li>
      ))}
    </Box>
  );
}
