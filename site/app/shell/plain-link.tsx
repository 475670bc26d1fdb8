import { pathIn } from "@drivesaathi/shared/i18n/languages";
import { type ComponentPropsWithoutRef, forwardRef, type ReactNode } from "react";
import { useLanguage } from "./use-say.ts";

type Props = { to: string } & Omit<ComponentPropsWithoutRef<"a">, "href">;

/** Keeps to the page's language, like `Link`, but fetches a whole document, so the next page's code is never loaded. */
export const PlainLink = forwardRef<HTMLAnchorElement, Props>(function PlainLink({ to, ...anchor }, ref): ReactNode {
  const language = useLanguage();
  return <a ref={ref} href={to.startsWith("/") ? pathIn(language, to) : to} {...anchor} />;
});

/** For a message with a link in it, between <a> and </a>. */
export function WithLink({ to, children }: { to: string; children: string }): ReactNode {
  const [before, label, ...after] = children.split(/<\/?a>/);
  return (
    <>
      {before}
      <PlainLink className="link" to={to}>
        {label}
      </PlainLink>
      {after.join("")}
    </>
  );
}
