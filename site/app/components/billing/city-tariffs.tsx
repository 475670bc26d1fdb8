import { Box, Heading, type SystemStyleObject } from "@chakra-ui/react";
import type { ReactNode } from "react";
import type { CityCards, TariffCard } from "~/server/bookings/tariff-cards.server.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { Amounts, amountsStyles } from "./bill-table.tsx";

const styles: SystemStyleObject = {
  ...amountsStyles,
  display: "grid",
  gap: "3",
  mb: "8",
  "& > ul": { display: "grid", gap: "4", gridTemplateColumns: "repeat(auto-fill, minmax(min(18rem, 100%), 1fr))" },
  "& li": { layerStyle: "card", display: "flex", flexDirection: "column", gap: "2", p: "5" },
  "& h3": { fontSize: "lg", fontWeight: "700" },
  "& dd": { fontWeight: "700" },
  "& .amounts > :first-of-type dd": { fontSize: "xl", color: "brand.solid" },
  "& .actions": { display: "flex", gap: "2", mt: "auto", pt: "2" },
  "& .actions a": { ...buttonLook("outline", "sm"), flexGrow: 1 },
  "& .actions a.main": buttonLook("solid"),
};

interface Props extends CityCards {
  /** The links at the foot of a card. */
  actions: (card: TariffCard) => ReactNode;
  children?: ReactNode;
}

export function CityTariffs({ city, cards, actions, children }: Props): ReactNode {
  return (
    <Box as="section" aria-label={city} css={styles}>
      <Heading size="lg">{city}</Heading>
      {children}
      <ul>
        {cards.map((card) => (
          <li key={card.id}>
            <div>
              <h3>{card.title}</h3>
              <p className="muted">{card.about}</p>
            </div>
            <Amounts lines={card.lines} />
            {card.notes && <p className="muted">{card.notes}</p>}
            <div className="actions">{actions(card)}</div>
          </li>
        ))}
      </ul>
    </Box>
  );
}
