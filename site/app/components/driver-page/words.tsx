import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import type { Code } from "@drivesaathi/shared/i18n/phrase";
import type { Say as SayPhrase } from "@drivesaathi/shared/i18n/words";
import type { MetaArgs } from "@remix-run/node";
import { createContext, type ReactNode, useContext } from "react";
import { useLanguage, wordsOf } from "~/shell/use-say.ts";

// These pages never hydrate, so no browser is sent the catalogues.

type Ending<Each> = Each extends `driver.${infer Name}` ? Name : never;
export type Word = Ending<Code>;

const { say: hindi, messages: MESSAGES } = catalogueOf("hi");

export function wordFor(problemCode: string): Word {
  return `driver.${problemCode}` in MESSAGES ? (problemCode as Word) : "unavailable";
}

/** For `meta`, which runs for an error page too. */
export function titleIn({ matches }: Pick<MetaArgs, "matches">, word: Word): string {
  return catalogueOf(wordsOf(matches).language).say({ code: `driver.${word}` });
}

/** True for a driver who has chosen no language. */
export const WithHindiContext = createContext(false);

/** `useSay` with the whole catalogue, which an error page has too. */
export function useDriverSay(): SayPhrase {
  return catalogueOf(useLanguage()).say;
}

export function Say({ word }: { word: Word }): ReactNode {
  const say = useDriverSay();
  const withHindi = useContext(WithHindiContext);
  const phrase = { code: `driver.${word}` } as const;
  if (!withHindi) return <span className="say">{say(phrase)}</span>;
  return (
    <span className="say">
      {say(phrase)} <span lang="hi">{hindi(phrase)}</span>
    </span>
  );
}
