// A page as Strapi stores it. cms/src/components has the same blocks, with their labels.

/** Every other text of a page or a block is plain. */
export const HTML_FIELDS = ["content", "note"];

interface Link {
  label: string;
  link: string;
}

export interface Point {
  title: string;
  text: string;
}

export interface Testimonial {
  stars: number;
  quote: string;
  source: string;
  sample: boolean;
}

interface Headed<Item> {
  heading: string;
  lead: string;
  items: Item[];
}

interface Fields {
  hero: { heading: string; text: string; buttons: Link[]; badges: { icon: string; label: string }[]; booking: boolean };
  text: { content: string; contacts: boolean };
  image: { image: { url: string; alternativeText: string; width: number; height: number } | null; caption: string };
  features: Headed<Point & { icon: string }> & { note: string };
  steps: Headed<Point>;
  testimonials: Headed<Testimonial>;
  faq: { heading: string; items: { question: string; answer: string }[]; prompt: string; label: string };
  tariff: { city: string };
  booking: { city: string };
  action: Link & { heading: string; text: string };
}

export type BlockOf<Name extends keyof Fields> = { __component: `blocks.${Name}` } & Fields[Name];
export type Block = { [Name in keyof Fields]: BlockOf<Name> }[keyof Fields];

export interface ContentPage {
  path: string;
  title: string;
  heading: string;
  lead: string;
  searchTitle: string;
  searchDescription: string;
  inMenu: boolean;
  inFooter: boolean;
  blocks: Block[];
}
