import type { ReactNode } from "react";

/**
 * Goes first in a form that has several submit buttons, as Enter presses the first. It is never disabled, because
 * Chromium would then press the next.
 */
export function EnterButton({ intent, isWaiting }: { intent?: string; isWaiting?: boolean }): ReactNode {
  return (
    <button
      type="submit"
      hidden
      name={intent && "intent"}
      value={intent}
      onClick={(click) => isWaiting && click.preventDefault()}
    />
  );
}
