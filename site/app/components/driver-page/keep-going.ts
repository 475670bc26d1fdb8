// The driver's pages work without this. With it, a tap that finds no signal says so and loses nothing, where a browser
// would show its own error page. It also keeps a page that is left open up to date.

const PATIENCE_MS = 20_000;
const REFRESH_MS = 30_000;

/** Counts taps, so that a refresh which was overtaken by one is dropped. */
let taps = 0;
/** Set while the page holds something that a refresh would take away. */
let isInUse = false;

async function fetchPage(url: string, body?: URLSearchParams): Promise<{ response: Response; page: Document }> {
  const response = await fetch(url, {
    ...(body && { method: "POST", body }),
    signal: AbortSignal.timeout(PATIENCE_MS),
  });
  return { response, page: new DOMParser().parseFromString(await response.text(), "text/html") };
}

/** False if it is not one of the driver's pages. */
function show(page: Document): boolean {
  const next = page.querySelector("main:has([data-trouble])");
  if (!next) return false;
  // The office may have changed their language, and the new one needs its own font.
  if (page.documentElement.lang !== document.documentElement.lang) location.reload();
  document.querySelector("main")?.replaceWith(next);
  document.title = page.title;
  return true;
}

function showTrouble(which: string): void {
  for (const notice of document.querySelectorAll<HTMLElement>("[data-trouble]"))
    notice.hidden = notice.dataset.trouble !== which;
}

async function go(url: string, body?: URLSearchParams): Promise<void> {
  const main = document.querySelector("main");
  if (!main || main.hasAttribute("aria-busy")) return;
  taps++;
  main.setAttribute("aria-busy", "true");
  showTrouble("");
  try {
    const { response, page } = await fetchPage(url, body);
    if (response.status >= 500 || !show(page)) return showTrouble("unavailable");
    isInUse = !response.ok;
    history[body ? "replaceState" : "pushState"](null, "", response.url);
    document.querySelector("main")?.focus();
    scrollTo(0, 0);
  } catch {
    showTrouble("noSignal");
  } finally {
    main.removeAttribute("aria-busy");
  }
}

const isIdle = (): boolean =>
  !isInUse && !document.hidden && !document.querySelector("details[open], input:focus, [aria-busy]");

async function refresh(): Promise<void> {
  const tapsBefore = taps;
  const fetched = isIdle() && (await fetchPage(location.href).catch(() => undefined));
  if (!fetched || fetched.response.status >= 500 || taps !== tapsBefore || !isIdle()) return;
  if (fetched.page.querySelector("main")?.innerHTML !== document.querySelector("main")?.innerHTML) show(fetched.page);
}

document.addEventListener("submit", (event) => {
  const form = event.target as HTMLFormElement;
  // The choice of language, which loads a whole page.
  if (form.hasAttribute("action")) return;
  event.preventDefault();
  const fields = [...new FormData(form, event.submitter)];
  void go(location.pathname, new URLSearchParams(fields.map(([name, value]) => [name, String(value)])));
});

document.addEventListener("click", (event) => {
  const link = (event.target as Element).closest("a");
  if (link?.origin !== location.origin || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  void go(link.href);
});

document.addEventListener("input", () => {
  isInUse = true;
});
addEventListener("popstate", () => location.reload());
document.addEventListener("visibilitychange", refresh);
setInterval(refresh, REFRESH_MS);

export {};
