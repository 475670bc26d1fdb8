import type { ReactNode } from "react";

export function telHref(phone: string): string {
  return `tel:${phone.replace(/[^\d+]/g, "")}`;
}

// Functions and not components, so that `Facts` can leave out the line when there is nothing to show.

export function phoneLink(phone: string | null): ReactNode {
  return (
    phone && (
      <a className="link" href={telHref(phone)}>
        {phone}
      </a>
    )
  );
}

export function emailLink(email: string | null): ReactNode {
  return (
    email && (
      <a className="link" href={`mailto:${email}`}>
        {email}
      </a>
    )
  );
}
