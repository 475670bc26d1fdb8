import { chakra, Flex } from "@chakra-ui/react";
import type { Application } from "@drivesaathi/shared/api/schemas/application";
import type { ReactNode } from "react";

/** An applicant's photo and licence. Each opens at its full size. */
export function Pictures({
  application: { id, name },
  height,
}: {
  application: Application;
  height: string;
}): ReactNode {
  return (
    <Flex className="wide" gap="2">
      {["photo", "licence"].map((picture) => {
        const url = `/admin/drivers/applications/${id}/pictures/${picture}`;
        return (
          <a key={picture} href={url} target="_blank" rel="noreferrer">
            <chakra.img
              src={url}
              alt={`${name}'s ${picture}`}
              loading="lazy"
              w={`calc(${height} * ${picture === "photo" ? 1 : 1.6})`}
              h={height}
              objectFit="contain"
              bg="quiet"
              borderRadius="md"
            />
          </a>
        );
      })}
    </Flex>
  );
}
