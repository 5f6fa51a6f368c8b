/** The distinct words of a text. In scripts with no spaces, each character counts as one. */
export const wordsOf = (text: string): Set<string> =>
  new Set(
    text
      .toLowerCase()
      .match(/[\u0e00-\u0e7f\u3040-\u9fff\uac00-\ud7af]|[^\s!-/:-@[-`{-~\u0e00-\u0e7f\u3000-\u9fff\uac00-\ud7af]+/g),
  );

/** The share of their words that two sets have in common, from 0 to 1. */
export function likeness(a: ReadonlySet<string>, b: ReadonlySet<string>): number {
  const [small, large] = a.size < b.size ? [a, b] : [b, a];
  let shared = 0;
  for (const word of small) if (large.has(word)) shared++;
  return shared / (a.size + b.size - shared || 1);
}
