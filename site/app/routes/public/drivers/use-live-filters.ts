import { useLocation, useNavigate, useNavigationType } from "@remix-run/react";
import { type FormEvent, useEffect, useRef, useState } from "react";
import { pickFilters } from "./filters.ts";

const TYPING_PAUSE_MS = 250;
const FROM_PANEL = "filter-panel";

interface LiveFilters {
  /** Changes when the address does for another reason (Reset, Back), so that the fields start afresh. */
  formKey: string;
  onChange: (event: FormEvent<HTMLFormElement>) => void;
  onSubmit: (event: FormEvent<HTMLFormElement>) => void;
}

export function useLiveFilters(): LiveFilters {
  const navigate = useNavigate();
  const location = useLocation();
  const cameFromPanel = useNavigationType() === "REPLACE" && location.state === FROM_PANEL;
  const [formKey, setFormKey] = useState(location.key);
  if (!cameFromPanel && formKey !== location.key) setFormKey(location.key);

  const pause = useRef<number>();
  useEffect(() => () => window.clearTimeout(pause.current), []);

  function applyAfter(delayMs: number, form: HTMLFormElement): void {
    window.clearTimeout(pause.current);
    pause.current = window.setTimeout(() => {
      const filters = pickFilters(new FormData(form));
      // While its year is being typed, a date passes through 0002, 0020 and 0202.
      if (!form.isConnected || filters.date?.startsWith("0")) return;
      const search = new URLSearchParams(filters).toString();
      navigate({ search }, { replace: true, preventScrollReset: true, state: FROM_PANEL });
    }, delayMs);
  }

  return {
    formKey,
    onChange: (event) =>
      applyAfter(event.target instanceof HTMLInputElement ? TYPING_PAUSE_MS : 0, event.currentTarget),
    onSubmit: (event) => {
      event.preventDefault();
      applyAfter(0, event.currentTarget);
    },
  };
}
