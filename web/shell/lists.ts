/** Pairs each item with a key that stays the same while others come and go. */
export function keyed<T>(items: readonly T[], nameOf: (item: T) => string = String): [string, T][] {
  const seen = new Map<string, number>();
  return items.map((item) => {
    const name = nameOf(item);
    seen.set(name, (seen.get(name) ?? 0) + 1);
    return [`${name} ${seen.get(name)}`, item];
  });
}

/** Takes out one copy of each. */
export function without<T>(items: readonly T[], gone: readonly T[]): T[] {
  const left = [...items];
  for (const item of gone) if (left.includes(item)) left.splice(left.indexOf(item), 1);
  return left;
}
