import { type LoaderFunctionArgs, redirect } from "@remix-run/node";

/** An unknown page goes home, but a missing file must not be answered with one. */
export function loader({ request }: LoaderFunctionArgs): Response {
  const isFile = /\.[^/]+$/.test(new URL(request.url).pathname);
  return isFile ? new Response("Not found", { status: 404 }) : redirect("/");
}

export function action(): Response {
  return new Response("Not found", { status: 404 });
}
