import { reasonOf } from "@drivesaathi/shared/runtime/part-report";

const TIMEOUT_MS = 8000;

/** `refused` and `busy` are sure that nothing was sent, and only `busy` is worth trying again. */
export class ProviderError extends Error {
  readonly outcome: "refused" | "busy" | "unknown";

  constructor(outcome: ProviderError["outcome"], message: string) {
    super(message.slice(0, 300));
    this.outcome = outcome;
  }
}

const NEVER_CONNECTED = /^(ECONNREFUSED|ENOTFOUND|EAI_AGAIN|E(NET|HOST)UNREACH|UND_ERR_CONNECT_TIMEOUT)$/;

export async function callProvider(
  name: string,
  url: string,
  request: RequestInit,
): Promise<{ status: number; body: string }> {
  try {
    const response = await fetch(url, { ...request, redirect: "error", signal: AbortSignal.timeout(TIMEOUT_MS) });
    return { status: response.status, body: await response.text() };
  } catch (error) {
    const { cause = error } = error as { cause?: unknown };
    const { code } = cause as { code?: unknown };
    if (NEVER_CONNECTED.test(String(code)))
      throw new ProviderError("busy", `${name} could not be reached: ${reasonOf(cause)}`);
    throw new ProviderError("unknown", `${name} did not answer: ${reasonOf(cause)}`);
  }
}

/** For an answer that is not the provider's own, such as a proxy's. */
export function unreadableAnswer(name: string, status: number): ProviderError {
  const isTurnedAway = status === 429 || status === 503;
  const outcome = status >= 400 && status < 500 ? "refused" : "unknown";
  return new ProviderError(isTurnedAway ? "busy" : outcome, `${name} answered with HTTP ${status}`);
}
