import { pathIn } from "@drivesaathi/shared/i18n/languages";

const PLAIN = { scriptKb: 5, performance: 99, lcpMs: 1500 };
const BOOKING = { scriptKb: 150, performance: 95, lcpMs: 2500 };
const OTHER = { scriptKb: 180, performance: 95, lcpMs: 2500 };

/** Every customer's and driver's page, by name, with its budget. `booking` is as staff see it. */
export function budgetedPages({ id, jobUrl, guestUrl }) {
  const each = (paths, budget) => paths.map((path) => ({ name: path, path, ...budget }));
  const [indexed, loggedIn] = [true, true];
  const english = [
    ...each(["/", "/tariff", "/how-it-works", "/faq", "/terms", "/privacy", "/refund", "/blog", "/drivers-in/delhi"], {
      ...PLAIN,
      indexed,
    }),
    { name: "/blog/{slug}", path: "/blog/planning-a-hill-trip-with-a-hired-driver", ...PLAIN, indexed },
    { name: "/job/{token}", path: new URL(jobUrl).pathname, ...PLAIN },
    ...each(["/drivers", "/book", "/book/1"], { ...BOOKING, indexed }),
    ...each(["/contact"], { ...OTHER, indexed }),
    ...each(["/login"], OTHER),
    { name: "/trip/{token}", path: new URL(guestUrl).pathname, ...OTHER },
    ...each(["/bookings", "/account"], { ...OTHER, loggedIn }),
    { name: "/bookings/{id}", path: `/bookings/${id}`, ...OTHER, loggedIn },
  ];
  const inHindi = (path) => pathIn("hi", path);
  const hindi = english
    .filter(({ name }) => ["/", "/drivers-in/delhi", "/drivers", "/book", "/book/1", "/bookings/{id}"].includes(name))
    .map((page) => ({ ...page, name: inHindi(page.name), path: inHindi(page.path) }));
  return [...english, ...hindi];
}
