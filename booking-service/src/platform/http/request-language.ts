import { HEADER } from "@drivesaathi/shared/api/headers";
import { isLanguage, type Language } from "@drivesaathi/shared/i18n/languages";
import type { FastifyRequest } from "fastify";

/** Null if it names none that we know. */
export function languageOf(request: FastifyRequest): Language | null {
  const named = request.headers[HEADER.language];
  return isLanguage(named) ? named : null;
}
