import type { ReactNode } from "react";

export type Tone = "success" | "warning" | "destructive" | "outline" | "solid";

export function Badge({ tone, children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span className="badge" data-tone={tone}>
      {children}
    </span>
  );
}
