import { Link } from "@remix-run/react";
import type { ReactNode } from "react";
import { DialogLink } from "~/components/general/dialog-link.tsx";

export interface Line {
  text: ReactNode;
  detail?: string;
  place?: string;
  /** For when two lines may lead to one place. */
  key?: string;
  to: string;
  linkText: string;
  isDialog?: boolean;
}

export function Lines({ lines, emptyText }: { lines: Line[]; emptyText: string }): ReactNode {
  if (lines.length === 0) return <p className="muted">{emptyText}</p>;
  return (
    <ul>
      {lines.map(({ text, detail, place, to, linkText, isDialog, key = to }) => (
        <li key={key}>
          <div>
            <p>{text}</p>
            <p className="muted">{detail}</p>
            {place && <p className="muted clamped">{place}</p>}
          </div>
          {isDialog ? (
            <DialogLink className="link" to={to}>
              {linkText}
            </DialogLink>
          ) : (
            <Link className="link" to={to}>
              {linkText}
            </Link>
          )}
        </li>
      ))}
    </ul>
  );
}
