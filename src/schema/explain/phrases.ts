import type { Json } from '../../json.js';
import { joinWords, plural, quote, quoteJson } from '../../text/quote.js';
import type { Term, TermOf } from '../logic/terms.js';
import { ANY, ARRAY, BOOLEAN, FRACTION, INTEGER, NULL, NUMBER, OBJECT, STRING } from '../logic/types.js';

const TYPE_WORDS: [number, string][] = [
  [STRING, 'a string'],
  [NUMBER, 'a number'],
  [INTEGER, 'an integer'],
  [FRACTION, 'a fraction'],
  [BOOLEAN, 'a boolean'],
  [OBJECT, 'an object'],
  [ARRAY, 'an array'],
  [NULL, 'null'],
];
const MOST_VALUES = 5;

export function typeWords(types: number): string {
  if (types === ANY) return 'any value';
  const words: string[] = [];
  let left = types;
  for (const [mask, word] of TYPE_WORDS) {
    if ((left & mask) !== mask) continue;
    words.push(word);
    left &= ~mask;
  }
  return joinWords(words, 'or');
}

export function valueWords(values: readonly Json[]): string {
  const shown = values.slice(0, MOST_VALUES).map((value) => quoteJson(value, 60));
  return joinWords(
    values.length > MOST_VALUES ? [...shown, plural(values.length - MOST_VALUES, 'other')] : shown,
    'or',
  );
}

function boundWords({ on, upper, limit, exclusive }: TermOf<'bound'>): string {
  if (exclusive) return `${upper ? 'below' : 'above'} ${limit}`;
  const side = upper ? 'at most' : 'at least';
  if (on === STRING) return `${side} ${plural(limit, 'character')} long`;
  if (on === ARRAY) return `${side} ${plural(limit, 'item')} long`;
  return on === OBJECT
    ? `an object of ${side} ${limit} ${limit === 1 ? 'property' : 'properties'}`
    : `${side} ${limit}`;
}

/** What a plain test asks, in words that can follow "is" or "must be". */
export function demandWords(term: Term): string | undefined {
  switch (term.kind) {
    case 'type':
      return typeWords(term.types);
    case 'enum':
      return valueWords([...term.values.values()]);
    case 'bound':
      return boundWords(term);
    case 'multiple':
      return `a multiple of ${term.factor}`;
    case 'pattern':
      return `text that matches ${quote(term.source)}`;
    case 'format':
      return `in the format ${quote(term.source)}`;
    case 'unique':
      return 'free of duplicates';
    default:
      return undefined;
  }
}

/** Whether one test is the other with a different number or text. */
export function isSameTest(a: Term, b: Term): boolean {
  if (a.kind === 'bound') return b.kind === 'bound' && a.on === b.on && a.upper === b.upper;
  return a.kind === b.kind && (a.kind === 'multiple' || a.kind === 'pattern' || a.kind === 'format');
}

/** "`amount` is now at most 500, was 1000": the old test, without the words that the new one has just said. */
export function formerWords(before: Term, after: Term): string | undefined {
  if (before.kind === 'pattern' || before.kind === 'format') return quote(before.source);
  if (before.kind === 'multiple') return String(before.factor);
  const alike = before.kind === 'bound' && after.kind === 'bound' && before.exclusive === after.exclusive;
  return alike ? String(before.limit) : demandWords(before);
}
