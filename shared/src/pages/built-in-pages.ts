import { PRIVACY, REFUND, TERMS } from "./legal-text.ts";
import type { ContentPage, Point, Testimonial } from "./page.ts";
import { type WordingCode, wording } from "./wording.ts";

/** The names of the messages that have a second one, with this ending. */
type NameWith<Ending extends string, Code = WordingCode> = Code extends `wording.${infer Name}.${Ending}`
  ? `wording.${Name}` extends WordingCode
    ? Name
    : never
  : never;

function point(name: NameWith<"text">): Point {
  return { title: wording(`wording.${name}`), text: wording(`wording.${name}.text`) };
}

function sample(name: NameWith<"quote">, stars: number): Testimonial {
  return { stars, quote: wording(`wording.${name}.quote`), source: wording(`wording.${name}`), sample: true };
}

function page(path: string, title: WordingCode, rest: Partial<ContentPage>): ContentPage {
  const blank = { heading: "", lead: "", searchTitle: "", searchDescription: "", blocks: [] };
  return { path, title: wording(title), inMenu: false, inFooter: true, ...blank, ...rest };
}

function legalPage(path: string, title: WordingCode, { lead, content }: typeof TERMS): ContentPage {
  return page(path, title, { lead, blocks: [{ __component: "blocks.text", content, contacts: true }] });
}

const FIND_NOW = { label: wording("wording.find_now"), link: "/drivers" };

const HOME = page("/", "common.home", {
  inMenu: true,
  blocks: [
    {
      __component: "blocks.hero",
      heading: wording("wording.home.heading"),
      text: wording("wording.home.text"),
      buttons: [
        { label: wording("wording.book_a_driver"), link: "/drivers" },
        { label: wording("common.how_it_works"), link: "/how-it-works" },
      ],
      badges: [
        { icon: "clock", label: wording("wording.hourly") },
        { icon: "calendar", label: wording("wording.daily") },
        { icon: "place", label: wording("wording.locations") },
      ],
      booking: true,
    },
    {
      __component: "blocks.features",
      heading: wording("wording.why_choose"),
      lead: wording("wording.why_choose.lead"),
      items: [
        { icon: "car", ...point("own_car") },
        { icon: "languages", ...point("your_driver") },
        { icon: "rupee", ...point("price") },
        { icon: "clock", ...point("length") },
        { icon: "booked", ...point("your_time") },
        { icon: "undo", ...point("plans") },
      ],
      note: "",
    },
    {
      __component: "blocks.steps",
      heading: wording("common.how_it_works"),
      lead: wording("wording.steps.lead"),
      items: [point("find"), point("book"), point("pay"), point("ride")],
    },
    {
      __component: "blocks.testimonials",
      heading: wording("wording.trips"),
      lead: "",
      items: [sample("day_trip", 5), sample("hospital", 5), sample("weekend", 4)],
    },
    {
      __component: "blocks.action",
      heading: wording("wording.ready"),
      text: wording("wording.ready.text"),
      ...FIND_NOW,
    },
  ],
});

const HOW_IT_WORKS = page("/how-it-works", "common.how_it_works", {
  inMenu: true,
  blocks: [
    {
      __component: "blocks.hero",
      heading: wording("common.how_it_works"),
      text: wording("wording.how.text"),
      buttons: [FIND_NOW],
      badges: [],
      booking: false,
    },
    {
      __component: "blocks.steps",
      heading: wording("wording.how.steps"),
      lead: "",
      items: [
        { title: wording("wording.how.find"), text: "{how_to_choose}" },
        point("how.select"),
        point("how.secure"),
        { title: wording("wording.ride"), text: wording("wording.how.ride.text") },
      ],
    },
    {
      __component: "blocks.features",
      heading: wording("wording.why_choose"),
      lead: "",
      items: [
        { icon: "house", ...point("convenience") },
        { icon: "badge", ...point("professionalism") },
        { icon: "shield", ...point("safety") },
      ],
      note: wording("wording.how.note"),
    },
  ],
});

const FAQ = page("/faq", "common.faq", {
  heading: wording("wording.faq.heading"),
  blocks: [
    {
      __component: "blocks.faq",
      heading: "",
      items: (["book", "pay", "cancel", "verified", "late", "vehicle", "rates", "change"] as const).map((name) => ({
        question: wording(`wording.faq.${name}`),
        answer: wording(`wording.faq.${name}.answer`),
      })),
      prompt: wording("wording.faq.prompt"),
      label: wording("wording.faq.contact"),
    },
  ],
});

/** What Strapi starts with, and what the site shows at these paths when it has nothing from Strapi. */
export const BUILT_IN_PAGES = [
  HOME,
  HOW_IT_WORKS,
  legalPage("/terms", "common.terms", TERMS),
  legalPage("/privacy", "common.privacy", PRIVACY),
  legalPage("/refund", "common.refund", REFUND),
  FAQ,
];

export const BUILT_IN_FOOTER = wording("common.footer_text");
