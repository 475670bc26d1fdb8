import { json, type LoaderFunctionArgs } from "@remix-run/node";

type RouteArgs = Pick<LoaderFunctionArgs, "params">;

function like(pattern: RegExp, value: string | undefined): string {
  if (value && pattern.test(value)) return value;
  throw json({ detail: "We could not find that." }, 404);
}

/** An id from a visitor, safe to put in the path of a call to a back end. */
export function safeId(value: string | undefined): string {
  return like(/^[\w-]{1,100}$/, value);
}

export function routeId({ params }: RouteArgs, name: string): string {
  return safeId(params[name]);
}

export function routeNumber({ params }: RouteArgs, name: string): number {
  return Number(like(/^[1-9]\d{0,8}$/, params[name]));
}
