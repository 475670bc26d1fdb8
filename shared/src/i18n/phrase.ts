import type { Slot } from "../domain/hire.ts";
import type { MESSAGES } from "./compiled/en.ts";

/** Names one message of the catalogue, whose English is in `en/`. */
export type Code = keyof typeof MESSAGES;

/** Something to say, before its words are chosen. It is plain JSON, so it can be stored or sent. */
export interface Phrase {
  code: Code;
  values?: Record<string, unknown>;
}

/** The names in a compiled message's placeholders, those inside a plural or a select included. */
type NamesIn<Token> = Token extends readonly [infer Name extends string, string, infer Choices extends object]
  ? Name | NamesIn<Extract<Choices[keyof Choices], readonly unknown[]>[number]>
  : Token extends readonly [infer Name extends string, ...unknown[]]
    ? Name
    : never;

type Names<Of extends Code> = NamesIn<(typeof MESSAGES)[Of][number]>;

/** The end of a value's name says what it is, and so how `wordsFrom` writes it. */
type ValueNamed<Name> = Name extends `${string}${"Paise" | "On" | "Time" | "At"}`
  ? number
  : Name extends `${string}Slot`
    ? Slot
    : string | number | Phrase | readonly (string | Phrase)[];

/** The arguments that follow a code: its values, if its message has any. */
export type ValuesOf<Of extends Code> = [Names<Of>] extends [never]
  ? []
  : [values: { [Name in Names<Of>]: ValueNamed<Name> }];

export function phrase<Of extends Code>(code: Of, ...[values]: ValuesOf<Of>): Phrase {
  return values ? { code, values } : { code };
}
