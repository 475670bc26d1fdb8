import { type Phrase, phrase } from "@drivesaathi/shared/i18n/phrase";
import { failure } from "./toast-message.ts";

// When one of its requests fails or is sent to the login, Remix drops the page and all that was typed on it.
// It has no hook that covers every form and link, so such requests are held back here, underneath it.

/** On a guard's redirect. It names the login page that the form's sender needs. */
export const LOGIN_HEADER = "X-Login-Page";

const RETRY_MS = 2000;

const OFFLINE = phrase("common.offline");
const NO_ANSWER = [phrase("common.no_connection"), phrase("common.no_connection_lead")] as const;
const NOT_SENT = [phrase("common.login_required"), phrase("common.login_required_lead")] as const;

type Send = () => Promise<Response>;

export interface LoginWait {
  loginPage: string;
  isRepeat: boolean;
  answer: (sendAgain: boolean) => void;
}

/** Filled in by the component that shows what a held request is waiting for. */
export const waits = {
  showLogin: (_wait: LoginWait | undefined): void => {},
  showDelay: (_reason: string | undefined): void => {},
  say: ({ code }: Phrase): string => code,
};

/**
 * Undefined when there is no answer, or only word from a proxy or a guard that something behind it is down.
 * A request that a crowd kept out gives the site's sentence on that.
 */
async function attempt(send: Send, isOutage: (response: Response) => boolean): Promise<Response | string | undefined> {
  try {
    const response = await send();
    const { status, headers } = response;
    const type = headers.get("Content-Type") ?? "";
    if (status === 503 && headers.has("Retry-After") && type.startsWith("text/plain")) return await response.text();
    const isOverProxyLimit = status === 429 && type.startsWith("text/html");
    return isOverProxyLimit || (status > 501 && isOutage(response)) ? undefined : response;
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}

const isNotData = ({ headers }: Response): boolean => !headers.has("X-Remix-Response");

/** In the form of an action's own refusal, which every form knows how to show. */
function refuse([title, lead]: readonly [Phrase, Phrase | string], body: RequestInit["body"]): Response {
  const toast = failure(waits.say(title), typeof lead === "string" ? lead : waits.say(lead));
  const entries = body instanceof FormData || body instanceof URLSearchParams ? [...body] : [];
  const values = Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
  const headers = { "Content-Type": "application/json", "X-Remix-Response": "yes" };
  return new Response(JSON.stringify({ toast, values, fieldErrors: {} }), { status: 503, headers });
}

/** A form may have arrived though its answer did not, so only its sender decides to send it again. */
async function post(send: Send, { body, signal }: RequestInit): Promise<Response> {
  for (let isRepeat = false; ; isRepeat = true) {
    const response = await attempt(send, isNotData);
    if (typeof response === "string") return refuse([phrase("common.refused"), response], body);
    const loginPage = response?.headers.get(LOGIN_HEADER);
    if (!loginPage) return response ?? refuse(NO_ANSWER, body);
    const sendAgain = await new Promise<boolean>((answer) => {
      signal?.addEventListener("abort", () => answer(false));
      waits.showLogin({ loginPage, isRepeat, answer });
    });
    waits.showLogin(undefined);
    if (!sendAgain) return refuse(NOT_SENT, body);
  }
}

/** Tries until it is answered or superseded. Another page may show its own error view; this one stays. */
async function load(send: Send, url: URL): Promise<Response> {
  const isThisPage = url.pathname === location.pathname;
  for (;;) {
    const response = await attempt(
      send,
      (each) => isNotData(each) && (isThisPage || !each.headers.has("X-Remix-Catch")),
    );
    if (response instanceof Response) return response;
    waits.showDelay(response ?? waits.say(OFFLINE));
    await new Promise((resume) => setTimeout(resume, RETRY_MS));
  }
}

export function holdFailedRequests(): void {
  const { fetch } = window;
  window.fetch = (input, init = {}) => {
    const send: Send = () => fetch(input, init);
    const url = new URL(String(input), location.href);
    // Nobody is waiting for a page that refreshes itself, and it reports its own failures.
    if (!url.searchParams.has("_data") || init.priority === "low") return send();
    return init.method ? post(send, init) : load(send, url);
  };

  // A link may need a script that has not been loaded, and Remix answers that failure by reloading the page.
  const stayWhileOffline = (event: Event): void => {
    if (navigator.onLine || !(event.target instanceof Element && event.target.closest("a[href^='/']:not(dialog a)")))
      return;
    event.preventDefault();
    waits.showDelay(waits.say(OFFLINE));
  };
  document.addEventListener("click", stayWhileOffline, { capture: true });
  window.addEventListener("online", () => waits.showDelay(undefined));
}
