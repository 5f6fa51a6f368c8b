import { type Json, type JsonObject, valueAt } from '../../../util/json.js';
import { ALWAYS, NEVER, type Term, type Terms, type ValueStep } from './terms.js';
import { ARRAY, OBJECT, typeOf } from './types.js';

interface Tools {
  terms: Terms;
  holds(term: Term, value: Json): boolean | undefined;
  decide(goal: Term): { is: string };
}

/**
 * The values that `whole` allows one step inside, such as those of its `amount`. The result may be too wide, never too
 * narrow.
 */
export function project(whole: Term, step: ValueStep, tools: Tools): Term {
  const { terms } = tools;
  const container = 'name' in step || 'keys' in step ? OBJECT : ARRAY;
  const known = new Map<Term, Term>();

  function partsOf(value: Json): Json[] {
    if (typeOf(value) !== container) return [];
    if ('from' in step) return (value as Json[]).slice(step.from);
    if ('keys' in step) return Object.values(value as JsonObject);
    const part = valueAt(value, ['name' in step ? step.name : step.index]);
    return part === undefined ? [] : [part];
  }

  function covers(keys: Term): boolean {
    if ('name' in step) return tools.holds(keys, step.name) === true;
    return 'keys' in step && tools.decide(terms.and([step.keys, terms.not(keys)])).is === 'empty';
  }

  function derive(term: Term): Term {
    switch (term.kind) {
      case 'type':
        return term.types & container ? ALWAYS : NEVER;
      case 'and':
        return terms.and(term.terms.map(inner));
      case 'or':
      case 'one':
        return terms.or(term.terms.map(inner));
      case 'later':
        return inner(term.target());
      case 'enum':
        return terms.among([...term.values.values()].flatMap(partsOf));
      case 'properties':
        return ('name' in step && term.terms.get(step.name)) || ALWAYS;
      case 'each':
        return covers(term.keys) ? term.term : ALWAYS;
      case 'item':
        return 'index' in step && step.index === term.index ? term.term : ALWAYS;
      case 'items':
        return ('index' in step ? step.index : 'from' in step ? step.from : -1) >= term.from ? term.term : ALWAYS;
      default:
        return ALWAYS;
    }
  }

  function inner(term: Term): Term {
    if (!known.has(term)) known.set(term, ALWAYS).set(term, derive(term));
    return known.get(term) as Term;
  }

  return inner(whole);
}
