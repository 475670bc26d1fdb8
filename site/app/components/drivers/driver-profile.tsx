import type { SystemStyleObject } from "@chakra-ui/react";
import type { Driver } from "@drivesaathi/shared/api/schemas/driver";
import { vehiclePhrase } from "@drivesaathi/shared/domain/vehicle-types";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { Cog, Languages, ShieldCheck, Star } from "lucide-react";
import type { ReactNode } from "react";
import { useSay } from "~/shell/use-say.ts";
import { DriverRates } from "./driver-rates.tsx";
import { Initials, initialsLook } from "./initials.tsx";
import { shownLanguage } from "./spoken-languages.ts";

/** For the card around a profile. The profile itself is plain elements, because a listing shows 24 of them. */
export const driverProfileStyles: SystemStyleObject = {
  layerStyle: "card",
  display: "flex",
  flexDirection: "column",
  overflow: "hidden",
  "& .photo": { position: "relative" },
  "& .initials": { ...initialsLook, fontSize: "3.5rem" },
  "& .photo img": { bg: "brand.soft" },
  "& .photo :is(img, .initials)": { w: "100%", aspectRatio: "2", objectFit: "cover" },
  "& .badge": { whiteSpace: "normal" },
  "& .photo .badge": { position: "absolute", top: "3", left: "3", bg: "white", color: "muted" },
  "& .photo .rating": { left: "auto", right: "3", color: "ink", fontSize: "sm" },
  "& .photo .verified": { top: "auto", bottom: "3", color: "success.solid" },
  "& .rating svg": { color: "accent.solid", fill: "currentColor" },
  "& .about": { flex: 1, display: "flex", flexDirection: "column", gap: "3", p: "5" },
  "& .name": { fontSize: "xl", fontWeight: "700", lineHeight: "1.25" },
  "& .rates": {
    display: "flex",
    flexWrap: "wrap",
    columnGap: "5",
    "& b": { fontSize: "lg", color: "ink" },
    "& small": { display: "block", fontSize: "xs" },
  },
  "& .skill": { display: "flex", alignItems: "center", gap: "2", "& + .skill": { mt: "-0.5rem" } },
  "& .vehicles": { display: "flex", flexWrap: "wrap", gap: "1" },
  // On a phone the photo is small and beside the name, so that it leaves room for a whole card, or for the booking form.
  mdDown: {
    display: "grid",
    gridTemplateColumns: "4.5rem minmax(0, 1fr)",
    columnGap: "3",
    rowGap: "2",
    p: "4",
    "& :is(.photo, .about)": { display: "contents" },
    "& .photo :is(img, .initials)": {
      gridArea: "1 / 1 / 3",
      aspectRatio: "1",
      borderRadius: "md",
      fontSize: "xl",
    },
    "& .about > :not(.who)": { gridColumn: "1 / -1" },
    "& .who": { gridArea: "1 / 2" },
    "& .marks": { gridArea: "2 / 2", display: "flex", flexWrap: "wrap", alignItems: "center", gap: "1" },
    "& .marks .badge": { position: "static", bg: "page" },
    "& .marks .rating": { order: -1 },
  },
};

interface Props {
  driver: Driver;
  heading: "h1" | "h2";
  maxVehicleTypes?: number;
  lazy?: boolean;
  children?: ReactNode;
}

/** Its page needs the `profile` and `vehicle` messages. */
export function DriverProfile({ driver, heading: Name, maxVehicleTypes = Infinity, lazy, children }: Props): ReactNode {
  const say = useSay();
  const hiddenTypes = driver.vehicleTypes.length - maxVehicleTypes;
  const experience = say(phrase("profile.experience", { count: driver.experienceYears }));
  return (
    <>
      <div className="photo">
        {driver.photoUrl ? (
          <img
            src={driver.photoUrl}
            alt={say(phrase("profile.portrait", { name: driver.name }))}
            width="480"
            height="240"
            loading={lazy ? "lazy" : undefined}
          />
        ) : (
          <Initials name={driver.name} />
        )}
        <div className="marks">
          {driver.sample && <span className="badge">{say(phrase("profile.sample"))}</span>}
          {driver.verified && (
            <span className="badge verified" title={say(phrase("profile.verified_by"))}>
              <ShieldCheck />
              {say(phrase("profile.verified"))}
            </span>
          )}
          <span className="badge rating">
            <Star />
            <span className="sr-only">{say(phrase("profile.rating"))}</span>
            {driver.rating?.toFixed(1) ?? say(phrase("profile.unrated"))}
            {driver.reviewCount > 0 && ` (${driver.reviewCount})`}
          </span>
        </div>
      </div>
      <div className="about">
        <div className="who">
          <Name className="name">{driver.name}</Name>
          <p className="muted">{`${driver.city} · ${experience}`}</p>
        </div>
        <p className="description">{driver.description}</p>
        <DriverRates driver={driver} />
        <p className="skill muted">
          <Languages />
          <span className="sr-only">{say(phrase("profile.speaks"))}</span>
          {driver.languages.map((name) => shownLanguage(say, name)).join(", ") || say(phrase("profile.no_languages"))}
        </p>
        {driver.gearboxes.length > 0 && (
          <p className="skill muted">
            <Cog />
            <span className="sr-only">{say(phrase("profile.gearboxes"))}</span>
            {driver.gearboxes.map(vehiclePhrase).map(say).join(", ")}
          </p>
        )}
        <ul className="vehicles" aria-label={say(phrase("profile.drives"))}>
          {driver.vehicleTypes.slice(0, maxVehicleTypes).map((type) => (
            <li key={type} className="badge">
              {say(vehiclePhrase(type))}
            </li>
          ))}
          {hiddenTypes > 0 && (
            <li className="badge" data-tone="outline">
              {say(phrase("profile.more_types", { count: hiddenTypes }))}
            </li>
          )}
        </ul>
        {children}
      </div>
    </>
  );
}
