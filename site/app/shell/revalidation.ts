import type { ShouldRevalidateFunction } from "@remix-run/react";

/** When a form fails because a back end is down, reloading the page would swap the form for an error view. */
export const keepPageOnOutage: ShouldRevalidateFunction = ({ actionStatus = 200, defaultShouldRevalidate }) =>
  actionStatus < 500 && defaultShouldRevalidate;
