import { Button, Grid, type SystemStyleObject } from "@chakra-ui/react";
import type { CompanyRecord } from "@drivesaathi/shared/api/schemas/company";
import { TRIP_TYPES } from "@drivesaathi/shared/domain/tariff";
import type { LoaderFunctionArgs } from "@remix-run/node";
import { Outlet, useLoaderData } from "@remix-run/react";
import type { ReactNode } from "react";
import { CityTariffs } from "~/components/billing/city-tariffs.tsx";
import { DialogLink } from "~/components/general/dialog-link.tsx";
import { factsStyles } from "~/components/general/facts.tsx";
import { type TariffCard, tariffCards } from "~/server/bookings/tariff-cards.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { keepPageOnOutage } from "~/shell/revalidation.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { CompanyHeading } from "../companies/company-heading.tsx";
import { loadCompany } from "../companies/company-page.server.ts";
import { BookersPanel, TermsPanel } from "./panels.tsx";

export const meta = privateMeta("Company's Details");
export const shouldRevalidate = keepPageOnOutage;

export async function loader(visit: LoaderFunctionArgs): Promise<{ company: CompanyRecord; cards: TariffCard[] }> {
  const { company } = await loadCompany(visit);
  const tariffs = company.tariffs.map((tariff, id) => ({ ...tariff, id, city: company.name }));
  return { company, cards: tariffCards(await currentFirm(visit), tariffs)[0]?.cards ?? [] };
}

const panelStyles: SystemStyleObject = {
  ...factsStyles,
  gap: "4",
  gridTemplateColumns: { lg: "1fr 1fr" },
  mb: "8",
  "& .buttons": { display: "flex", flexWrap: "wrap", gap: "2", mt: "4" },
  "& .buttons a": { ...buttonLook("outline", "sm"), whiteSpace: "nowrap" },
  "& li .buttons": { mt: "0" },
};

function AgreedTariffs({ cards }: { cards: TariffCard[] }): ReactNode {
  return (
    <CityTariffs
      city="Agreed Tariffs"
      cards={cards}
      actions={({ tripType, title }) =>
        ["Edit", "Remove"].map((verb) => (
          <DialogLink key={verb} to={`tariffs/${tripType}/${verb.toLowerCase()}`} aria-label={`${verb} ${title}`}>
            {verb}
          </DialogLink>
        ))
      }
    >
      <p className="muted">
        An agreed tariff prices its type of trip in every city. Other trips have the usual prices, less any discount.
      </p>
      {cards.length < TRIP_TYPES.length && (
        <Button asChild variant="outline" justifySelf="start">
          <DialogLink to="tariffs/new">Add Tariff</DialogLink>
        </Button>
      )}
    </CityTariffs>
  );
}

export default function CompanyDetails(): ReactNode {
  const { company, cards } = useLoaderData<typeof loader>();
  const isCompany = company.kind === "company";
  return (
    <>
      <CompanyHeading company={company} />
      <Grid css={panelStyles}>
        <TermsPanel company={company} />
        {isCompany && <BookersPanel company={company} />}
      </Grid>
      {isCompany && <AgreedTariffs cards={cards} />}
      <Outlet />
    </>
  );
}
