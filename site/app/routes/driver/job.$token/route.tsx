import type { SystemStyleObject } from "@chakra-ui/react";
import { Box } from "@chakra-ui/react";
import type { OperationWith } from "@drivesaathi/shared/api/contract";
import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { formatDayAndTime } from "@drivesaathi/shared/domain/india-time";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import { type ActionFunctionArgs, json, type LoaderFunctionArgs, redirect, type TypedResponse } from "@remix-run/node";
import { isRouteErrorResponse, useActionData, useLoaderData, useRouteError } from "@remix-run/react";
import type { ReactNode } from "react";
import { phoneLink } from "~/components/general/contact-links.tsx";
import { Notice } from "~/components/general/notice.tsx";
import type { Fields } from "~/server/forms/read-form.server.ts";
import { readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { orThrow, refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { useRootData } from "~/shell/root-data.ts";
import { buttonLook } from "~/theme/recipes.ts";
import { Acknowledgement, NextStep, type Refused } from "./next-step.tsx";
import type { Word } from "./words.tsx";
import { Say, wordFor } from "./words.tsx";

export const meta = privateMeta("Job");

export async function loader(visit: LoaderFunctionArgs): Promise<{ job: Job; saved: boolean }> {
  return {
    job: orThrow(await callService(visit, "showJob", { token: routeId(visit, "token") })),
    saved: "saved" in readQuery(visit.request),
  };
}

const STEPS = new Map<string | undefined, OperationWith<{ permission: "job:own"; route: `POST ${string}` }>>([
  ["acknowledge", "acknowledgeJob"],
  ["start", "startTrip"],
  ["end", "endTrip"],
  ["costs", "reportCosts"],
]);

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Refused>> {
  const token = routeId(visit, "token");
  const typed = await readForm(visit.request);
  const step = STEPS.get(typed.intent);
  const reply = step
    ? await sendInPaise(typed, ["tolls", "parking", "cash"], (fields) =>
        callService(visit, step, { token, input: fields }),
      )
    : refusal(400, phrase("not_allowed_now.job_stage"));
  if (reply.ok) return redirect(`/job/${token}${step === "reportCosts" ? "?saved=1" : ""}`);
  const { code, status, fieldErrors } = reply.problem;
  return json({ code, values: typed, fieldErrors }, status);
}

const styles: SystemStyleObject = {
  display: "grid",
  gap: "4",
  maxW: "30rem",
  mx: "auto",
  p: "4",
  "& h1": { fontSize: "xl", fontWeight: "800", color: "brand.solid" },
  "& :is(button, summary, label, .due, [role]) [lang]": { display: "block" },
  "& .muted [lang], & > div [lang]": { display: "block" },
  "& dl": { layerStyle: "card", p: "4" },
  "& dt": { color: "muted", fontSize: "sm", "&:not(:first-of-type)": { mt: "3" } },
  "& dd": {
    display: "flex",
    justifyContent: "space-between",
    alignItems: "center",
    gap: "3",
    fontSize: "lg",
    fontWeight: "600",
    whiteSpace: "pre-line",
  },
  "& dd a": { ...buttonLook("outline"), flexShrink: 0, fontSize: "md" },
  "& summary": { ...buttonLook("outline", "lg"), w: "100%", py: "2", mb: "3" },
  "& .due": {
    display: "flex",
    justifyContent: "space-between",
    alignItems: "center",
    fontWeight: "600",
    "& b": { fontSize: "2rem" },
  },
};

function Frame({ title, children }: { title: ReactNode; children: ReactNode }): ReactNode {
  const { brand, phone } = useRootData().firm;
  return (
    <Box as="main" css={styles}>
      <header>
        <p className="muted">{brand}</p>
        <h1>{title}</h1>
      </header>
      {children}
      {phone && (
        <p>
          <Say word="office" /> {phoneLink(phone)}
        </p>
      )}
    </Box>
  );
}

function Line({ word, children }: { word: Word; children: ReactNode }): ReactNode {
  return (
    children && (
      <>
        <dt>
          <Say word={word} />
        </dt>
        <dd>{children}</dd>
      </>
    )
  );
}

function Place({ word, place }: { word: Word; place: string }): ReactNode {
  return (
    <Line word={word}>
      {place}
      <a href={`https://www.google.com/maps/search/?api=1&query=${encodeURIComponent(place)}`} rel="noreferrer">
        <Say word="map" />
      </a>
    </Line>
  );
}

function Details({ job: { customer, ...job } }: { job: Job }): ReactNode {
  return (
    <dl>
      <Line word="starts">{formatDayAndTime(job.tripStartedAt ?? job.startsAt)}</Line>
      <Line word="ends">{formatDayAndTime(job.tripEndedAt ?? job.endsAt)}</Line>
      {customer && (
        <>
          <Line word="customer">
            {customer.name} {phoneLink(customer.phone)}
          </Line>
          <Line word="trip">{job.tripType && <Say word={job.tripType} />}</Line>
          <Place word="pickup" place={customer.pickup} />
          {customer.dropoff ? (
            <Place word="dropoff" place={customer.dropoff} />
          ) : (
            <Line word="dropoff">{job.tripType && <Say word="comesBack" />}</Line>
          )}
          <Line word="car">{[job.vehicleType, job.gearbox].filter(Boolean).join(", ")}</Line>
          <Line word="fare">{job.duePaise <= 0 && !job.tripEndedAt && <Say word="prepaid" />}</Line>
          <Line word="requests">{customer.requests}</Line>
        </>
      )}
    </dl>
  );
}

/** What the driver typed for a bill that had been closed, to read out to the office. */
function SentCosts({ typed }: { typed: Fields }): ReactNode {
  const words = (["dutyHours", "tolls", "parking", "cash"] as const).filter((word) => typed[word]);
  return (
    <dl>
      {words.map((word) => (
        <Line key={word} word={word}>
          {typed[word]}
        </Line>
      ))}
    </dl>
  );
}

/** The driver's whole app. It needs no login and no script. */
export default function JobPage(): ReactNode {
  const { job, saved } = useLoaderData<typeof loader>();
  const refused = useActionData<typeof action>();
  const step = <NextStep job={job} refused={refused} />;
  const isTooLate = job.stage === "closed" && refused?.values.intent === "costs" && refused.code === "not_allowed_now";
  // Until the trip starts, the driver has to read before acting. After that, what to do comes first.
  const readsFirst = job.stage === "waiting" || job.stage === "ready";

  return (
    <Frame
      title={
        <>
          <Say word="job" /> {`· ${job.driverName} · ${job.reference}`}
        </>
      }
    >
      {refused && (
        <div role="alert">
          <Notice tone="danger">
            <Say word={isTooLate ? "tooLate" : wordFor(refused.code)} />
          </Notice>
        </div>
      )}
      {saved && !refused && (
        <div role="status">
          <Notice tone="info">
            <Say word="saved" />
          </Notice>
        </div>
      )}
      {isTooLate ? <SentCosts typed={refused.values} /> : !readsFirst && step}
      {!job.handedOver && <Details job={job} />}
      <Acknowledgement job={job} />
      {readsFirst && step}
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  return (
    <Frame title={<Say word="job" />}>
      <Notice tone="danger">
        <Say word={isRouteErrorResponse(error) && error.status === 404 ? "gone" : "unavailable"} />
      </Notice>
    </Frame>
  );
}
