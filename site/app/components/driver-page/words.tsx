import { catalogueOf } from "@drivesaathi/shared/i18n/catalogues";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Code } from "@drivesaathi/shared/i18n/phrase";
import type { ReactNode } from "react";

// These pages never hydrate, so no browser is sent the catalogues.

type Ending<Each> = Each extends `driver.${infer Name}` ? Name : never;
/** One that has both languages. */
export type Word = Ending<Code>;

const { say: hindi, messages: MESSAGES } = catalogueOf("hi");

export function wordFor(problemCode: string): Word {
  return `driver.${problemCode}` in MESSAGES ? (problemCode as Word) : "unavailable";
}

/** Both languages at once, so that a driver has nothing to choose. */
export function Say({ word }: { word: Word }): ReactNode {
  const phrase = { code: `driver.${word}` } as const;
  return (
    <span className="say">
      {english(phrase)} <span lang="hi">{hindi(phrase)}</span>
    </span>
  );
}
