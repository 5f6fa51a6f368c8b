import { append, memo } from '../../../util/collections.js';
import { ALWAYS, idsOf, NEVER, ofType, type Term, type Terms } from '../logic/terms.js';
import { ARRAY, OBJECT } from '../logic/types.js';
import { linked, namesCovered, tupleLength } from './applicators.js';
import type { Part, SchemaNode } from './node.js';

/**
 * What a keyword evaluates, and so keeps from `unevaluated*`: the names or items in `covered` and the first `prefix`
 * items, provided that `guard` holds.
 */
interface Coverage {
  guard: Term;
  covered: Term;
  prefix: number;
}

const NOTHING: Coverage = { guard: ALWAYS, covered: NEVER, prefix: 0 };
/** Conditional patterns, tuples and `contains` are tried in every combination, so their number is limited. */
const MOST_COMBINED = 9;

class Undecided extends Error {}

function ownCoverages(keyword: string, { keywords, parts, site }: SchemaNode, terms: Terms): Coverage[] {
  if (keyword === 'unevaluatedProperties') {
    const names = 'additionalProperties' in keywords ? ALWAYS : namesCovered(keywords, terms);
    return (names.kind === 'or' ? names.terms : [names]).map((covered) => ({ ...NOTHING, covered }));
  }
  if (parts.some(({ links }) => links?.some(({ step }) => step && 'from' in step)))
    return [{ ...NOTHING, covered: ALWAYS }];
  const contained = site.draft !== 2019 && parts.find((part) => part.keyword === 'contains')?.asides?.[0]?.node.term;
  return [{ guard: ALWAYS, covered: contained || NEVER, prefix: tupleLength(keywords) }];
}

function coveragesOf(keyword: string, root: SchemaNode, terms: Terms): Coverage[] {
  const known = new Map<SchemaNode, Coverage[]>();
  const open = new Set<SchemaNode>();

  const guarded = (guard: Term, node: SchemaNode): Coverage[] =>
    of(node).map((coverage) => ({ ...coverage, guard: terms.and([guard, coverage.guard]) }));

  function ofPart({ keyword: name, term, links = [], branches = [], asides = [] }: Part): Coverage[] {
    if (term.kind === 'opaque' && name.startsWith('$')) throw new Undecided();
    const optional = name === 'if' ? asides.map(({ node }) => node) : branches;
    return [
      ...optional.flatMap((node) => guarded(node.term, node)),
      ...links.flatMap(({ node, step, guard }) => (step ? [] : guarded(guard?.term ?? ALWAYS, node))),
    ];
  }

  function of(node: SchemaNode): Coverage[] {
    return memo(known, node, () => {
      if (open.size === open.add(node).size) throw new Undecided();
      if (node !== root && keyword in node.keywords) return [{ ...NOTHING, covered: ALWAYS }];
      const alike = new Map<string, Coverage[]>();
      for (const coverage of [...ownCoverages(keyword, node, terms), ...node.parts.flatMap(ofPart)]) {
        const { covered, prefix } = coverage;
        if (covered !== NEVER || prefix > 0) append(alike, `${covered.id} ${prefix}`, coverage);
      }
      return [...alike.values()].map((list) => ({
        ...(list[0] as Coverage),
        guard: terms.or(list.map(({ guard }) => guard)),
      }));
    });
  }

  return of(root);
}

const together = (list: readonly Coverage[], terms: Terms): Coverage => ({
  guard: terms.and(list.map(({ guard }) => guard)),
  covered: terms.or(list.map(({ covered }) => covered)),
  prefix: list.reduce((most, { prefix }) => Math.max(most, prefix), 0),
});

/**
 * One alternative for each combination of the conditional coverages: their guards hold, and what they leave
 * unevaluated meets `demand`. If a `then` evaluates the names `^x-`, either every name meets the demand, or the `if`
 * holds and the names outside `^x-` do.
 */
function inSomeCombination(list: readonly Coverage[], demand: (coverage: Coverage) => Term, terms: Terms): Term {
  const conditional = list.filter(({ guard }) => guard !== ALWAYS);
  if (conditional.length > MOST_COMBINED) throw new Undecided();
  const certain = list.filter(({ guard }) => guard === ALWAYS);
  const combinations = conditional.reduce(
    (all, coverage) => all.flatMap((other) => [other, together([other, coverage], terms)]),
    [together(certain, terms)],
  );
  return terms.or(combinations.map((coverage) => terms.and([coverage.guard, demand(coverage)])));
}

function propertyParts(keyword: string, list: readonly Coverage[], rest: SchemaNode, terms: Terms): Part[] {
  const possible = together(list, terms).covered;
  const neverCovered = linked(keyword, [{ node: rest, step: { keys: terms.not(possible) } }], terms);
  if (list.every(({ guard }) => guard === ALWAYS)) return [neverCovered];

  // Each listed name is a question of its own, so a long row of `if`s needs no combinations.
  const guards = new Map<string, Term[]>();
  for (const { covered, guard } of list) {
    for (const name of covered.kind === 'enum' ? covered.values.values() : []) append(guards, name as string, guard);
  }
  const unlisted = terms.and([possible, terms.not(terms.among([...guards.keys()]))]);
  const patterns = list.filter(({ covered }) => covered.kind !== 'enum');
  const demand = ({ covered }: Coverage): Term => {
    const outside = (keys: Term): Term => terms.inside({ keys: terms.and([keys, terms.not(covered)]) }, rest.term);
    const listed = [...guards].map(([name, ways]) =>
      terms.or([...ways, covered === NEVER ? terms.inside({ name }, rest.term) : outside(terms.among([name]))]),
    );
    return terms.and([...listed, patterns.length > 0 ? outside(unlisted) : ALWAYS]);
  };
  const term = terms.when(ofType(OBJECT), inSomeCombination(patterns, demand, terms));
  return [neverCovered, { keyword, term, asides: [{ node: rest, step: { keys: ALWAYS } }] }];
}

function itemParts(keyword: string, list: readonly Coverage[], rest: SchemaNode, terms: Terms): Part[] {
  const all = together(list, terms);
  if (all.guard === ALWAYS && all.covered === NEVER)
    return [linked(keyword, [{ node: rest, step: { from: all.prefix } }], terms)];
  const demand = ({ covered, prefix }: Coverage): Term =>
    terms.inside({ from: prefix }, terms.or([covered, rest.term]));
  const term = terms.when(ofType(ARRAY), inSomeCombination(list, demand, terms));
  return [{ keyword, term, asides: [{ node: rest, step: { from: 0 } }] }];
}

/**
 * Rewrites `unevaluatedProperties` or `unevaluatedItems` as plain terms. Every schema that `node` applies must be
 * read.
 */
export function unevaluatedParts(keyword: string, node: SchemaNode, rest: SchemaNode, terms: Terms): Part[] {
  if (rest.term === ALWAYS) return [];
  const forObjects = keyword === 'unevaluatedProperties';
  try {
    return (forObjects ? propertyParts : itemParts)(keyword, coveragesOf(keyword, node, terms), rest, terms);
  } catch (error) {
    if (!(error instanceof Undecided)) throw error;
    const identity = `${idsOf([rest.term, ...node.parts.map(({ term }) => term)])} ${JSON.stringify(node.site.value)}`;
    const asides = [{ node: rest, step: forObjects ? { keys: ALWAYS } : { from: 0 } }];
    return [{ keyword, asides, term: terms.opaque(keyword, identity) }];
  }
}
