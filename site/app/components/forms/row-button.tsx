import { Form } from "@remix-run/react";
import type { ReactNode } from "react";

/** Posts a table row's id and an intent to the list's own route. For what can be undone; the rest asks in a dialog. */
export function RowButton({
  id,
  intent,
  children,
}: {
  id: string | number;
  intent: string;
  children: ReactNode;
}): ReactNode {
  return (
    <Form method="post" replace preventScrollReset>
      <input type="hidden" name="id" value={id} />
      {/* The second press of a double click would land on the button that undoes the first. */}
      <button
        type="submit"
        name="intent"
        value={intent}
        onClick={(click) => click.detail > 1 && click.preventDefault()}
      >
        {children}
      </button>
    </Form>
  );
}
