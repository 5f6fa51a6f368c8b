import type { Json, JsonObject } from '../../../util/json.js';
import type { Budget } from '../budget.js';
import type { Languages } from '../text/languages.js';
import { isMultiple } from './decimal.js';
import type { Atom, Term, TermOf } from './terms.js';
import { keyOf, typeOf } from './types.js';

/** Whether a value is in a term. Undefined when that cannot be told, as behind a remote `$ref`. */
export type Truth = boolean | undefined;

const negate = (truth: Truth): Truth => (truth === undefined ? undefined : !truth);

function every<T>(items: readonly T[], test: (item: T, index: number) => Truth): Truth {
  let result: Truth = true;
  for (let index = 0; index < items.length; index++) {
    const truth = test(items[index] as T, index);
    if (truth === false) return false;
    if (truth === undefined) result = undefined;
  }
  return result;
}

function countWithin(truths: readonly Truth[], least: number, most: number): Truth {
  const sure = truths.filter(Boolean).length;
  const possible = truths.filter((truth) => truth !== false).length;
  if (possible < least || sure > most) return false;
  return sure >= least && possible <= most ? true : undefined;
}

function measure(value: Json): number {
  if (typeof value === 'number') return value;
  if (typeof value === 'string') return value.length - (value.match(/[\u{10000}-\u{10ffff}]/gu)?.length ?? 0);
  return Array.isArray(value) ? value.length : Object.keys(value as JsonObject).length;
}

function withinBound({ upper, limit, exclusive }: TermOf<'bound'>, size: number): boolean {
  if (size === limit) return !exclusive;
  return upper ? size < limit : size > limit;
}

/** Tells whether a value is in a term. */
export class Evaluator {
  // Each term's last answer. Shared definitions would otherwise be tested once for every path to them.
  private readonly lastValue: (Json | undefined)[] = [];
  private readonly lastTruth: Truth[] = [];
  /** The keyword behind the latest answer that could not be told. */
  doubt: string | undefined;

  constructor(
    private readonly languages: Languages,
    private readonly budget: Budget,
  ) {}

  holds(term: Term, value: Json): Truth {
    if (term.kind === 'type') return (term.types & typeOf(value)) !== 0;
    if (this.lastValue[term.id] === value) return this.lastTruth[term.id];
    this.budget.enter();
    const truth = this.combine(term, value);
    this.lastValue[term.id] = value;
    this.lastTruth[term.id] = truth;
    return this.budget.leave(truth);
  }

  private combine(term: Exclude<Term, { kind: 'type' }>, value: Json): Truth {
    switch (term.kind) {
      case 'and':
        return every(term.terms, (member) => this.holds(member, value));
      case 'or':
        return negate(every(term.terms, (member) => negate(this.holds(member, value))));
      case 'one': {
        const truths = term.terms.map((member) => this.holds(member, value));
        return countWithin(truths, 1, 1);
      }
      case 'not':
        return negate(this.holds(term.term, value));
      case 'later':
        return this.holds(term.target(), value);
      case 'opaque':
        this.doubt = term.keyword;
        return undefined;
      case 'enum':
        return term.values.has(keyOf(value));
      default:
        return (term.on & typeOf(value)) === 0 || this.passes(term, value);
    }
  }

  private passes(atom: Atom, value: Json): Truth {
    const items = value as Json[];
    const object = value as JsonObject;
    switch (atom.kind) {
      case 'bound':
        return withinBound(atom, measure(value));
      case 'multiple':
        return isMultiple(value as number, atom.factor);
      case 'pattern':
      case 'format': {
        const truth = this.languages.of(atom.kind, atom.source).test(value as string);
        if (truth === undefined) this.doubt = atom.kind;
        return truth;
      }
      case 'item':
        return atom.index >= items.length || this.holds(atom.term, items[atom.index] as Json);
      case 'items':
        return every(items, (item, index) => index < atom.from || this.holds(atom.term, item));
      case 'contains': {
        const truths = items.map((item) => this.holds(atom.term, item));
        return countWithin(truths, atom.least, Infinity);
      }
      case 'unique':
        return new Set(items.map(keyOf)).size === items.length;
      case 'required':
        return atom.names.every((name) => Object.hasOwn(object, name));
      case 'properties':
        return every(Object.keys(object), (name) => {
          const term = atom.terms.get(name);
          return !term || this.holds(term, object[name] as Json);
        });
      case 'each':
        return every(Object.keys(object), (name) => {
          const applies = this.holds(atom.keys, name);
          if (applies === false) return true;
          const truth = this.holds(atom.term, object[name] as Json);
          return applies || truth ? truth : undefined;
        });
    }
  }
}
