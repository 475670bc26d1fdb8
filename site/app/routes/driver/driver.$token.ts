import { type LoaderFunctionArgs, redirect } from "@remix-run/node";
import { setCookies } from "~/server/http/cookies.server.ts";
import { routeId } from "~/server/http/route-id.server.ts";
import { driverCookie, driverToken } from "~/server/login/driver-cookie.server.ts";
import { callService } from "~/server/service/call.server.ts";

const driverIdIn = (token: string | undefined): string | undefined => token?.split("-")[0];

/** Moves the link's secret from the address to a cookie. */
export async function loader(visit: LoaderFunctionArgs): Promise<Response> {
  const token = routeId(visit, "token");
  const reply = await callService(visit, "showDriverHome", { token });
  if (reply.ok || reply.problem.status >= 500)
    return redirect("/driver", { headers: setCookies(await driverCookie(token)) });
  // An icon on the home screen still has the link from before it was replaced.
  const hasNewer = driverIdIn(await driverToken(visit.request)) === driverIdIn(token);
  return redirect(hasNewer ? "/driver" : "/driver?ended=1");
}
