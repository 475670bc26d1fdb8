import type { OperationWith } from "@drivesaathi/shared/api/contract";
import type { Job } from "@drivesaathi/shared/api/schemas/job";
import { phrase } from "@drivesaathi/shared/i18n/phrase";
import {
  type ActionFunctionArgs,
  json,
  type LoaderFunctionArgs,
  type MetaFunction,
  redirect,
  type TypedResponse,
} from "@remix-run/node";
import { isRouteErrorResponse, useActionData, useLoaderData, useRouteError } from "@remix-run/react";
import type { ReactNode } from "react";
import { Frame } from "~/components/driver-page/frame.tsx";
import { Note, type Refused } from "~/components/driver-page/parts.tsx";
import { Say, titleIn, wordFor } from "~/components/driver-page/words.tsx";
import { type UpiCode, upiCodeFor } from "~/server/bookings/upi-code.server.ts";
import { currentFirm } from "~/server/cache/firm.server.ts";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { sendInPaise } from "~/server/forms/rupee-fields.server.ts";
import { followDriversLanguage } from "~/server/http/drivers-language.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { driverToken } from "~/server/login/driver-cookie.server.ts";
import { refusal } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta } from "~/shell/page-meta.ts";
import { Details, Duty, SentCosts } from "./details.tsx";
import { Acknowledgement, Decline, NextStep } from "./next-step.tsx";
import { Upi } from "./upi.tsx";

export const meta: MetaFunction = (args) => privateMeta(titleIn(args, "job"))(args);

interface View {
  /** Null once a job that they have just declined has gone to someone else. */
  job: Job | null;
  upi: UpiCode | null;
  saved: boolean;
  hasHome: boolean;
  withHindi?: boolean;
}

export async function loader(visit: LoaderFunctionArgs): Promise<View> {
  const query = readQuery(visit.request);
  const view = { job: null, upi: null, saved: "saved" in query, hasHome: Boolean(await driverToken(visit.request)) };
  const reply = await callService(visit, "showJob", { token: routeId(visit, "token") });
  if (!reply.ok) {
    if (reply.problem.status === 404 && "declined" in query) return view;
    throw json({ ...reply.problem, hasHome: view.hasHome }, reply.problem.status);
  }
  const job = reply.value;
  const withHindi = await followDriversLanguage(visit, job.language);
  const collects = (job.stage === "ended" || job.stage === "closed") && !job.handedOver;
  const upi = collects ? upiCodeFor(await currentFirm(visit), job.duePaise - job.upiClaimPaise, job.reference) : null;
  return { ...view, job, upi, withHindi };
}

const STEPS = new Map<string | undefined, OperationWith<{ permission: "job:own"; route: `POST ${string}` }>>([
  ["acknowledge", "acknowledgeJob"],
  ["decline", "declineJob"],
  ["approach", "reportApproach"],
  ["undo", "undoApproach"],
  ["start", "startTrip"],
  ["end", "endTrip"],
  ["costs", "reportCosts"],
  ["upi", "claimUpi"],
]);

async function takeStep(visit: Visit, token: string, typed: Fields): Promise<TypedResponse<Refused>> {
  const step = STEPS.get(typed.intent);
  const reply = step
    ? await sendInPaise(typed, ["tolls", "parking", "cash"], (fields) =>
        callService(visit, step, { token, input: fields }),
      )
    : refusal(400, phrase("not_allowed_now.job_stage"));
  const outcome = step === "reportCosts" ? "?saved=1" : step === "declineJob" ? "?declined=1" : "";
  if (reply.ok) return redirect(`/job/${token}${outcome}`);
  const { code, status, fieldErrors } = reply.problem;
  return json({ code, values: typed, fieldErrors }, status);
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Refused>> {
  const token = routeId(visit, "token");
  const { claimedPaise, ...typed } = await readForm(visit.request);
  if (!claimedPaise) return takeStep(visit, token, typed);
  // If the costs change what is due, the claim is refused and the page shows the new amount.
  const saving = await takeStep(visit, token, { ...typed, intent: "costs" });
  return saving.status >= 400 ? saving : takeStep(visit, token, { intent: "upi", amountPaise: claimedPaise });
}

/** All that a driver does about one job. It needs no login and no script. */
export default function JobPage(): ReactNode {
  const { job, upi, saved, hasHome, withHindi } = useLoaderData<typeof loader>();
  const refused = useActionData<typeof action>();
  if (!job) {
    return (
      <Frame title={<Say word="job" />} hasHome={hasHome}>
        <Note word="declined" role="status" />
      </Frame>
    );
  }
  const step = !job.declined && <NextStep job={job} refused={refused} />;
  const isTooLate = job.stage === "closed" && refused?.values.intent === "costs" && refused.code === "not_allowed_now";
  const isAhead = job.stage === "waiting" || job.stage === "ready";
  // News has to be read before it is answered. After that, what to do comes first.
  const readsFirst = isAhead && job.news !== null;
  const decline = isAhead && !job.declined && <Decline job={job} />;

  return (
    <Frame
      title={<Say word="job" />}
      about={`${job.driverName} · ${job.reference}`}
      hasHome={hasHome}
      withHindi={withHindi}
    >
      {refused && <Note tone="danger" role="alert" word={isTooLate ? "tooLate" : wordFor(refused.code)} />}
      {saved && !refused && <Note role="status" word="saved" />}
      {job.upiDenied && !job.handedOver && <Note tone="danger" word="upiDenied" />}
      {job.declined && <Note tone="warning" word="declined" />}
      {isTooLate ? <SentCosts typed={refused.values} /> : !readsFirst && step}
      {!job.handedOver && <Upi job={job} code={upi} />}
      {!job.handedOver && <Details job={job} />}
      <Acknowledgement job={job} />
      {job.news && decline}
      {readsFirst && step}
      {job.series && <Duty series={job.series} />}
      {!job.news && decline}
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  const response = isRouteErrorResponse(error) ? error : undefined;
  return (
    <Frame title={<Say word="job" />} hasHome={response?.data?.hasHome}>
      <Note tone="danger" word={response?.status === 404 ? "gone" : "unavailable"} />
    </Frame>
  );
}
