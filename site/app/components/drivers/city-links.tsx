import { Flex } from "@chakra-ui/react";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { cityPath } from "@drivesaathi/shared/pages/paths";
import type { ReactNode } from "react";
import { PlainLink } from "~/shell/plain-link.tsx";
import { useSay } from "~/shell/use-say.ts";

export function CityLinks({ cities }: { cities: string[] }): ReactNode {
  const say = useSay();
  if (cities.length === 0) return null;
  return (
    <Flex as="nav" aria-label={say(phrase("common.cities"))} wrap="wrap" columnGap="6" rowGap="3" mt="10">
      {cities.map((city) => (
        <PlainLink key={city} className="link" to={encodeURI(cityPath(city))}>
          {say(phrase("common.drivers_in", { city }))}
        </PlainLink>
      ))}
    </Flex>
  );
}
