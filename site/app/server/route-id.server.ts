import { json, type LoaderFunctionArgs } from "@remix-run/node";

type RouteArgs = Pick<LoaderFunctionArgs, "params">;

function paramLike({ params }: RouteArgs, name: string, pattern: RegExp): string {
  const value = params[name];
  if (value && pattern.test(value)) return value;
  throw json({ detail: "We could not find that." }, 404);
}

/** An id from the address, safe to put in the path of a call to a back end. */
export function routeId(args: RouteArgs, name: string): string {
  return paramLike(args, name, /^[\w-]{1,100}$/);
}

export function routeNumber(args: RouteArgs, name: string): number {
  return Number(paramLike(args, name, /^[1-9]\d{0,8}$/));
}
