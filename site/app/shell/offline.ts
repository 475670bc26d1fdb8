import { failure } from "./toast-message.ts";

const TOAST = failure(
  "No Connection",
  "We could not reach the site, so this may not have been saved. Check your connection and try again.",
);

/**
 * When a form's request gets no answer, Remix replaces the page, and all that was typed, with an error view.
 * It has no hook that covers every form, so the failure is turned into an ordinary refusal here.
 */
export function keepFormsWhenOffline(): void {
  const send = window.fetch;
  window.fetch = (input, init) =>
    send(input, init).catch((error: unknown) => {
      const isRemixPost = init?.method === "POST" && String(input).includes("_data=");
      if (!isRemixPost || !(error instanceof TypeError)) throw error;
      const { body } = init;
      const entries = body instanceof FormData || body instanceof URLSearchParams ? [...body] : [];
      const values = Object.fromEntries(entries.filter(([, value]) => typeof value === "string"));
      const headers = { "Content-Type": "application/json", "X-Remix-Response": "yes" };
      return new Response(JSON.stringify({ toast: TOAST, values, fieldErrors: {} }), { status: 503, headers });
    });
}
