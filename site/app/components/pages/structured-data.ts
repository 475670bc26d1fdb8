import type { Block } from "@drivesaathi/shared/pages/page";
import type { RootData } from "~/shell/root-data.ts";

export function businessOf({ firm, siteUrl }: RootData): object {
  return {
    "@type": "LocalBusiness",
    name: firm.brand,
    url: siteUrl,
    logo: siteUrl + firm.look.searchLogoUrl,
    address: firm.address || undefined,
    telephone: firm.phone || undefined,
    email: firm.email ?? undefined,
  };
}

export function questionsOf(blocks: Block[]): object | undefined {
  const mainEntity = blocks
    .flatMap((block) => (block.__component === "blocks.faq" ? block.items : []))
    .map(({ question, answer }) => ({
      "@type": "Question",
      name: question,
      acceptedAnswer: { "@type": "Answer", text: answer },
    }));
  return mainEntity.length > 0 ? { "@type": "FAQPage", mainEntity } : undefined;
}
