const LEVELS: Record<string, number> = { error: 50, warn: 40, info: 30, http: 30 };

interface Entry {
  level: string;
  message: unknown;
  stack?: string;
  request?: object;
}

/** A winston format that writes the same JSON lines as the other parts. */
export const jsonLines = {
  transform(entry: Entry): Entry {
    const { level, message, stack, request } = entry;
    const requestId = globalThis.strapi?.requestContext.get()?.get("x-request-id") || undefined;
    const line = {
      level: LEVELS[level] ?? 20,
      time: Date.now(),
      pid: process.pid,
      name: "cms",
      requestId,
      ...request,
      stack,
      msg: String(message),
    };
    return Object.assign(entry, { [Symbol.for("message")]: JSON.stringify(line) });
  },
};
