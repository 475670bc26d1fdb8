import type { ReactNode } from "react";
import { useAdminData } from "~/shell/use-staff.ts";

interface Props {
  type: "blog-post" | "meta-tag";
  id: string;
  children?: ReactNode;
}

/** This admin edits English only. */
export function TranslationsNote({ type, id, children }: Props): ReactNode {
  const entryUrl = `${useAdminData().cmsUrl}/admin/content-manager/collection-types/api::${type}.${type}/${id}`;
  return (
    <p className="wide muted">
      This is the English.{" "}
      <a className="link" href={entryUrl} target="_blank" rel="noopener">
        Translate it in Strapi
      </a>
      . {children}
    </p>
  );
}
