export function pick<Whole, Key extends keyof Whole>(whole: Whole, keys: readonly Key[]): Pick<Whole, Key> {
  const part = {} as Pick<Whole, Key>;
  for (const key of keys) part[key] = whole[key];
  return part;
}
