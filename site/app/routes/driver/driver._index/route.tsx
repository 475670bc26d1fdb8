import type { DriverHome } from "@drivesaathi/shared/api/schemas/driver-page";
import { pathIn } from "@drivesaathi/shared/i18n/languages";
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
import { Note, type Refused, Step } from "~/components/driver-page/parts.tsx";
import { Say, titleIn, type Word, wordFor } from "~/components/driver-page/words.tsx";
import { type Fields, readForm } from "~/server/forms/read-form.server.ts";
import { setCookies } from "~/server/http/cookies.server.ts";
import { followDriversLanguage } from "~/server/http/drivers-language.server.ts";
import { readQuery } from "~/server/http/read-query.server.ts";
import { safeId } from "~/server/http/route-id.server.ts";
import type { Visit } from "~/server/http/visit.server.ts";
import { driverCookie, driverToken } from "~/server/login/driver-cookie.server.ts";
import { orThrow, type Reply } from "~/server/reply.server.ts";
import { callService } from "~/server/service/call.server.ts";
import { privateMeta, rootDataOf } from "~/shell/page-meta.ts";
import { wordsOf } from "~/shell/use-say.ts";
import { Jobs } from "./jobs.tsx";
import { Leave } from "./leave.tsx";
import { Money } from "./money.tsx";

export const meta: MetaFunction<typeof loader> = (args) => [
  ...(privateMeta(titleIn(args, "homeTitle"))(args) ?? []),
  ...(args.data
    ? [
        {
          tagName: "link",
          rel: "manifest",
          href: pathIn(wordsOf(args.matches).language, `/driver/${args.data.token}/manifest.json`),
        },
      ]
    : []),
  { tagName: "link", rel: "apple-touch-icon", href: rootDataOf(args)?.firm.look.appIconUrls[192] },
];

export async function loader(
  visit: LoaderFunctionArgs,
): Promise<TypedResponse<{ home: DriverHome; token: string; saved: boolean; withHindi: boolean }>> {
  const query = readQuery(visit.request);
  const token = safeId("ended" in query ? undefined : await driverToken(visit.request));
  const home = orThrow(await callService(visit, "showDriverHome", { token }));
  const withHindi = await followDriversLanguage(visit, home.language);
  return json({ home, token, withHindi, saved: "saved" in query }, { headers: setCookies(await driverCookie(token)) });
}

/** Each form names its driver, as another link may have been opened in this browser since. */
function send(visit: Visit, { token = "", id = "", intent, ...input }: Fields): Promise<Reply<unknown>> {
  if (intent === "withdraw") return callService(visit, "withdrawLeaveRequest", { token, id });
  return callService(visit, intent === "texts" ? "setPageHoldersConsent" : "askForLeave", { token, input });
}

export async function action(visit: ActionFunctionArgs): Promise<TypedResponse<Refused>> {
  const typed = await readForm(visit.request);
  const reply = await send(visit, typed);
  if (reply.ok) return redirect("/driver?saved=1");
  const { code, status, fieldErrors } = reply.problem;
  return json({ code, values: typed, fieldErrors }, status);
}

const REFUSALS: Partial<Record<Refused["code"], Word>> = { not_found: "leaveAnswered", not_allowed_now: "callOffice" };

export default function DriverHomePage(): ReactNode {
  const { home, token, saved, withHindi } = useLoaderData<typeof loader>();
  const refused = useActionData<typeof action>();
  const isTexted = home.consent === "agreed";
  const texts = home.consent && (
    <Step
      intent="texts"
      label={isTexted ? "textsOff" : "textsOn"}
      look={home.consent === "none" ? "next" : undefined}
      sends={{ token, wanted: String(!isTexted) }}
    />
  );
  return (
    <Frame title={home.name} withHindi={withHindi}>
      {refused && <Note tone="danger" role="alert" word={REFUSALS[refused.code] ?? wordFor(refused.code)} />}
      {saved && !refused && <Note role="status" word="saved" />}
      {home.consent === "none" && texts}
      <Jobs home={home} />
      <Money money={home.money} />
      <Leave home={home} token={token} refused={refused?.values.intent === "leave" ? refused : undefined} />
      {home.consent !== "none" && texts}
      <p className="muted">
        <Say word="install" />
      </p>
    </Frame>
  );
}

export function ErrorBoundary(): ReactNode {
  const error = useRouteError();
  return (
    <Frame title={<Say word="home" />}>
      <Note tone="danger" word={isRouteErrorResponse(error) && error.status === 404 ? "pageGone" : "unavailable"} />
    </Frame>
  );
}
