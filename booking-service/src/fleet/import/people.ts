import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import { licenceKeyOf } from "../driver-row.ts";

export interface Person {
  name: string;
  city: string;
  phone?: string | null;
  licenceNumber?: string | null;
}

/** So that a file of 20,000 namesakes is not compared pair by pair. */
const MOST_COMPARED = 50;

const licenceOf = (person: Person): string | null => licenceKeyOf(person.licenceNumber ?? null);
const sameName = (first: Person, second: Person): boolean => foldForSearch(first.name) === foldForSearch(second.name);
const differ = (first: unknown, second: unknown): boolean => Boolean(first && second && first !== second);

function keysOf(person: Person): (string | undefined)[] {
  const [licence, name] = [licenceOf(person), foldForSearch(person.name)];
  return [
    licence ? `licence ${licence}` : undefined,
    person.phone ? `phone ${person.phone} ${name}` : undefined,
    `city ${foldForSearch(person.city)} ${name}`,
  ];
}

/** A licence alone may have been mistyped. */
export function shareOnlyALicence(first: Person, second: Person): boolean {
  return !sameName(first, second) && !(first.phone && first.phone === second.phone);
}

/** Finds who someone is: by licence, else by name with phone or city, as long as nothing surer contradicts it. */
export class People<Entry extends Person> {
  readonly #byKey = new Map<string, Entry[]>();

  add(entry: Entry): void {
    for (const key of keysOf(entry)) {
      if (key && !this.#byKey.get(key)?.push(entry)) this.#byKey.set(key, [entry]);
    }
  }

  find(person: Person): Entry | undefined {
    const [byLicence, byPhone, byCity] = keysOf(person).map((key) =>
      key ? this.#byKey.get(key)?.slice(0, MOST_COMPARED) : undefined,
    );
    const mayBe = (entry: Entry): boolean => !differ(licenceOf(entry), licenceOf(person));
    return (
      byLicence?.[0] ??
      byPhone?.find(mayBe) ??
      byCity?.find((entry) => mayBe(entry) && !differ(entry.phone, person.phone))
    );
  }
}
