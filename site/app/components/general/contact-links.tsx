import type { ReactNode } from "react";

export function telHref(phone: string): string {
  return `tel:${phone.replace(/[^\d+]/g, "")}`;
}

/** Opens a chat, with these lines ready to send. With no number, WhatsApp asks whom to send them to. */
export function whatsAppUrl(phone: string | null, ...lines: string[]): string {
  const text = lines.length > 0 ? `?text=${encodeURIComponent(lines.join("\n"))}` : "";
  return `https://wa.me/${phone?.replace("+", "") ?? ""}${text}`;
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
