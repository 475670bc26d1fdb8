// The one script on pages that do not hydrate. Everything works without it; it only adds polish.
// It listens on the document, so it also serves elements that React renders later.

const SWIPE_PX = 50;

function closest(event: Event, selector: string): HTMLElement | null {
  return event.target instanceof Element ? event.target.closest(selector) : null;
}

function dismiss(toast: HTMLElement | null): void {
  toast?.style.setProperty("display", "none");
}

const MENU = ":is([data-menu], [data-languages])";

function closeMenus(except?: Element | null): void {
  for (const menu of document.querySelectorAll(MENU)) if (menu !== except) menu.removeAttribute("open");
}

document.addEventListener("click", (event) => {
  closeMenus(closest(event, `${MENU} summary`)?.parentElement);
  if (closest(event, "[data-toast] button")) dismiss(closest(event, "[data-toast]"));
});

document.addEventListener("keydown", (event) => {
  if (event.key !== "Escape") return;
  closest(event, MENU)?.querySelector("summary")?.focus();
  closeMenus();
});

document.addEventListener("pointerdown", (down) => {
  const toast = closest(down, "[data-toast]");
  if (!toast) return;
  const swipe = new AbortController();
  const follow = (move: PointerEvent): void => {
    const distancePx = move.clientX - down.clientX;
    toast.style.translate = `${distancePx}px`;
    if (Math.abs(distancePx) >= SWIPE_PX) dismiss(toast);
  };
  const letGo = (): void => {
    toast.style.translate = "";
    swipe.abort();
  };
  document.addEventListener("pointermove", follow, { signal: swipe.signal });
  for (const end of ["pointerup", "pointercancel"]) document.addEventListener(end, letGo, { signal: swipe.signal });
});

document.addEventListener("submit", ({ submitter }) => {
  const busyLabel = submitter?.dataset.busyLabel;
  if (!(submitter instanceof HTMLButtonElement) || !busyLabel) return;
  const label = submitter.textContent;
  submitter.textContent = busyLabel;
  submitter.disabled = true;
  // Coming back to the page must not find the button still stuck.
  const restore = (): void => void Object.assign(submitter, { textContent: label, disabled: false });
  window.addEventListener("pagehide", restore, { once: true });
});

// A change of language loads another page, so a booking that is half typed goes along.
document.addEventListener("formdata", ({ target, formData }) => {
  const booking = document.querySelector<HTMLInputElement>("main [name=pickupLocation]")?.form;
  if (!booking || !(target as Element).closest("[data-languages]")) return;
  for (const [name, value] of new FormData(booking)) if (!formData.has(name)) formData.set(name, value);
});

// A trip's page loads again when its booking changes, unless that would take away something typed, or a link just followed.

const FOLLOW_MS = 5000;
let hasTyped = false;

for (const type of ["input", "submit"]) {
  document.addEventListener(type, () => {
    hasTyped = type === "input";
  });
}

const followed = (): HTMLDataElement | null => document.querySelector("body:not(:has(dialog[open])) [data-follow]");

let clickedAt = -Infinity;

document.addEventListener("click", (event) => {
  if (followed() && closest(event, "a")) clickedAt = performance.now();
});

const isInUse = (): boolean => hasTyped || performance.now() - clickedAt < FOLLOW_MS;

setInterval(async () => {
  const mark = followed();
  if (!mark || document.hidden) return;
  const response = await fetch(mark.dataset.follow ?? "").catch(() => undefined);
  if (response?.ok && (await response.text()) !== mark.value && mark === followed() && !isInUse()) location.reload();
}, FOLLOW_MS);
