import type { Json } from '../../../util/json.js';
import { joinWords, plural, quote, quoteJson, quoteList } from '../../../util/quote.js';
import { conjuncts, type Term, type TermOf } from '../logic/terms.js';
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
const MOST_VALUES = 6;
const MOST_ALTERNATIVES = 4;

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
  const shown = values.slice(0, values.length > MOST_VALUES ? MOST_VALUES - 1 : undefined);
  const others = values.length > shown.length ? [`one of ${values.length - shown.length} others`] : [];
  return joinWords([...shown.map((value) => quoteJson(value, 60)), ...others], 'or');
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
    case 'and':
    case 'or':
    case 'one':
      return listWords(term, (member) => (term.kind === 'and' && 'terms' in member ? undefined : demandWords(member)));
    case 'contains': {
      const item = demandWords(term.term);
      const count = term.least === 1 ? 'an item that is' : `at least ${term.least} items that are each`;
      return item && `an array with ${count} ${item}`;
    }
    default:
      return undefined;
  }
}

/** The members of a short `and`, `or` or `one`, joined in words. Undefined unless each has words of its own. */
function listWords(
  list: TermOf<'and' | 'or' | 'one'>,
  wordsOf: (member: Term) => string | undefined,
): string | undefined {
  if (list.terms.length > MOST_ALTERNATIVES) return undefined;
  const words = list.terms.flatMap((member) => wordsOf(member) ?? []);
  if (words.length < list.terms.length || new Set(words).size < words.length) return undefined;
  if (list.kind === 'and') return joinWords(words);
  return joinWords(words, words.some((text) => text.includes(' and ')) ? 'or else' : 'or');
}

/** The properties that a term asks for, in words that can follow "have". */
export function presenceWords(term: Term): string | undefined {
  if (term.kind === 'or' || term.kind === 'one') {
    const words = listWords(term, (member) =>
      'terms' in member && member.kind !== 'and' ? undefined : presenceWords(member),
    );
    return words && term.kind === 'one' ? `either ${words}` : words;
  }
  const names = conjuncts(term).flatMap((part) => (part.kind === 'required' ? part.names : []));
  return names.length > 0 ? quoteList(names) : undefined;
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
