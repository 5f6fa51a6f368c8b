import { ALWAYS, NEVER, ofType, type Term, type Terms } from '../logic/terms.js';
import { ARRAY, OBJECT } from '../logic/types.js';
import { memo } from '../memo.js';
import { linked, namesCovered, tupleLength } from './applicators.js';
import type { Part, SchemaNode } from './node.js';

/**
 * What the other keywords have evaluated, if `guard` holds: the names or items in `covered`, and the first `prefix`
 * items. A value meets `unevaluated*` when, for some coverage whose guard holds, the rest of it is in the subschema.
 */
interface Coverage {
  guard: Term;
  covered: Term;
  prefix: number;
}

const NOTHING: Coverage = { guard: ALWAYS, covered: NEVER, prefix: 0 };
const MOST_COVERAGES = 512;

class Undecided extends Error {}

const isBlank = (list: readonly Coverage[]): boolean =>
  list.every(({ covered, prefix }) => covered === NEVER && prefix === 0);

function coveragesOf(keyword: string, root: SchemaNode, terms: Terms): Coverage[] {
  const known = new Map<SchemaNode, Coverage[]>();
  const open = new Set<SchemaNode>();

  const guarded = (guard: Term, node: SchemaNode): Coverage[] =>
    of(node).map((coverage) => ({ ...coverage, guard: terms.and([guard, coverage.guard]) }));
  const optional = (list: Coverage[]): Coverage[] => (isBlank(list) ? [NOTHING] : [NOTHING, ...list]);

  function product(left: readonly Coverage[], right: readonly Coverage[]): Coverage[] {
    if (right.length > 1 && left.length > 1 && left.length * right.length > MOST_COVERAGES) throw new Undecided();
    return left.flatMap((a) =>
      right.map((b) => ({
        guard: terms.and([a.guard, b.guard]),
        covered: terms.or([a.covered, b.covered]),
        prefix: Math.max(a.prefix, b.prefix),
      })),
    );
  }

  function own(node: SchemaNode): Coverage {
    const { keywords, parts, site } = node;
    const everything = { ...NOTHING, covered: ALWAYS };
    if (node !== root && keyword in keywords) return everything;
    if (keyword === 'unevaluatedProperties') {
      return 'additionalProperties' in keywords ? everything : { ...NOTHING, covered: namesCovered(keywords, terms) };
    }
    if (parts.some(({ links }) => links?.some(({ step }) => step && 'from' in step))) return everything;
    const contained = site.draft !== 2019 && parts.find((part) => part.keyword === 'contains')?.asides?.[0]?.node.term;
    return { guard: ALWAYS, covered: contained || NEVER, prefix: tupleLength(keywords) };
  }

  function factorsOf({ keyword: name, term, links = [], branches = [], asides = [] }: Part): Coverage[][] {
    if (term.kind === 'opaque' && name.startsWith('$')) throw new Undecided();
    const taken = branches.map((branch) => guarded(branch.term, branch));
    if (name === 'oneOf') return [optional(taken.flat())];
    if (name === 'anyOf') return taken.map(optional);
    const conditions = name === 'if' ? asides.map(({ node }) => optional(guarded(node.term, node))) : [];
    const applied = links.filter(({ step }) => !step);
    return [
      ...conditions,
      ...applied.map(({ node, guard }) => (guard ? optional(guarded(guard.term, node)) : of(node))),
    ];
  }

  function of(node: SchemaNode): Coverage[] {
    return memo(known, node, () => {
      if (open.size === open.add(node).size) throw new Undecided();
      const start = own(node);
      return start.covered === ALWAYS ? [start] : node.parts.flatMap(factorsOf).reduce(product, [start]);
    });
  }

  return of(root);
}

/** `unevaluatedProperties` or `unevaluatedItems`, written without them. Every schema that `node` applies must be read. */
export function unevaluatedPart(keyword: string, node: SchemaNode, rest: SchemaNode, terms: Terms): Part {
  if (rest.term === ALWAYS) return { keyword, term: ALWAYS };
  const forObjects = keyword === 'unevaluatedProperties';
  const asides = [{ node: rest, step: forObjects ? { keys: ALWAYS } : { from: 0 } }];
  let coverages: Coverage[];
  try {
    coverages = coveragesOf(keyword, node, terms);
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    const others = node.parts.map(({ term }) => term.id).sort();
    const written = JSON.stringify(node.site.value);
    return { keyword, asides, term: terms.opaque(keyword, `${rest.term.id} ${others} ${written}`) };
  }
  const [only] = coverages;
  if (only && coverages.length === 1 && (forObjects || only.covered === NEVER)) {
    const step = forObjects ? { keys: terms.not(only.covered) } : { from: only.prefix };
    return linked(keyword, [{ node: rest, step }], terms);
  }
  const ways = coverages.map(({ guard, covered, prefix }) =>
    terms.and([
      guard,
      forObjects
        ? terms.inside({ keys: terms.not(covered) }, rest.term)
        : terms.inside({ from: prefix }, terms.or([covered, rest.term])),
    ]),
  );
  return { keyword, asides, term: terms.when(ofType(forObjects ? OBJECT : ARRAY), terms.or(ways)) };
}
