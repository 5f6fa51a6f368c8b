import type { Json, JsonObject, Path } from '../../../util/json.js';
import { ofType, type Term, type Terms } from '../logic/terms.js';
import { ARRAY } from '../logic/types.js';
import { patternTerm } from './assertions.js';
import type { Part, SchemaNode, Subschema } from './node.js';

export interface ApplicatorContext {
  terms: Terms;
  keywords: JsonObject;
  /** Reads the subschema at a path, or `standIn` as if it were there. */
  read: (path: Path, standIn?: Json) => SchemaNode;
  /** An alternative of this schema's union, with what a `discriminator` beside the union asks of it. */
  asBranch: (node: SchemaNode) => SchemaNode;
}

export function linked(keyword: string, links: Subschema[], terms: Terms): Part {
  const members = links.map(({ node, step, guard }) => {
    const term = step ? terms.inside(step, node.term) : node.term;
    return guard ? terms.when(guard.term, term) : term;
  });
  return { keyword, links, term: terms.and(members) };
}

const namesOf = (value: Json | undefined): string[] => Object.keys(value ?? {});
const listOf = (keyword: string, { keywords, read }: ApplicatorContext): SchemaNode[] =>
  (keywords[keyword] as Json[]).map((_, index) => read([keyword, index]));

/** The names that `properties` or `patternProperties` matches, to which `additionalProperties` does not apply. */
export const namesCovered = (keywords: JsonObject, terms: Terms): Term =>
  terms.or([
    terms.among(namesOf(keywords.properties)),
    ...namesOf(keywords.patternProperties).map((source) => patternTerm(source, terms)),
  ]);

export function tupleLength({ items, prefixItems }: JsonObject): number {
  const tuple = Array.isArray(items) ? items : prefixItems;
  return Array.isArray(tuple) ? tuple.length : 0;
}

function linksOf(keyword: string, scope: ApplicatorContext): Subschema[] | undefined {
  const { terms, keywords, read } = scope;
  const value = keywords[keyword];
  switch (keyword) {
    case 'allOf':
      return listOf(keyword, scope).map((node) => ({ node }));
    case 'patternProperties':
      return namesOf(value).map((source) => ({
        node: read([keyword, source]),
        step: { keys: patternTerm(source, terms) },
      }));
    case 'additionalProperties':
      return [{ node: read([keyword]), step: { keys: terms.not(namesCovered(keywords, terms)) } }];
    case 'prefixItems':
    case 'items':
      if (Array.isArray(value)) return listOf(keyword, scope).map((node, index) => ({ node, step: { index } }));
      return [{ node: read([keyword]), step: { from: tupleLength(keywords) } }];
    case 'additionalItems':
      return Array.isArray(keywords.items)
        ? [{ node: read([keyword]), step: { from: tupleLength(keywords) } }]
        : undefined;
    case 'dependencies':
    case 'dependentRequired':
    case 'dependentSchemas':
      return Object.entries(value as JsonObject).map(([given, needs]) => ({
        node: read([keyword, given], Array.isArray(needs) ? { required: needs } : undefined),
        guard: { term: terms.having(given), given },
      }));
    default:
      return undefined;
  }
}

function conditional({ terms, keywords, read }: ApplicatorContext): Part {
  const condition = read(['if']);
  const guards = { then: condition.term, else: terms.not(condition.term) };
  const links = Object.entries(guards)
    .filter(([keyword]) => keyword in keywords)
    .map(([keyword, term]) => ({ node: read([keyword]), guard: { term } }));
  return { ...linked('if', links, terms), asides: [{ node: condition }] };
}

function containment({ terms, keywords, read }: ApplicatorContext): Part[] {
  const node = read(['contains']);
  const { minContains = 1, maxContains } = keywords as { minContains?: number; maxContains?: number };
  const least = {
    keyword: 'contains',
    term: terms.contains(node.term, minContains),
    asides: [{ node, step: { from: 0 } }],
  };
  if (maxContains === undefined) return [least];
  const tooMany = terms.contains(node.term, maxContains + 1);
  return [least, { keyword: 'maxContains', term: terms.when(ofType(ARRAY), terms.not(tooMany)) }];
}

/** The meaning of a keyword that holds schemas, references and `unevaluated*` aside. */
export function applicatorOf(keyword: string, scope: ApplicatorContext): Part[] {
  const { terms, keywords, read } = scope;
  switch (keyword) {
    case 'properties': {
      // The conventions may have added a `true` that the document lacks.
      const links = Object.entries(keywords.properties as JsonObject).map(([name, schema]) => ({
        node: read([keyword, name], schema === true || undefined),
        step: { name },
      }));
      return [{ keyword, links, term: terms.properties(links.map(({ node, step }) => [step.name, node.term])) }];
    }
    case 'anyOf':
    case 'oneOf': {
      const branches = listOf(keyword, scope).map(scope.asBranch);
      const members = branches.map(({ term }) => term);
      return [{ keyword, branches, term: keyword === 'anyOf' ? terms.or(members) : terms.one(members) }];
    }
    case 'not': {
      const node = read([keyword]);
      return [{ keyword, term: terms.not(node.term), asides: [{ node }] }];
    }
    case 'propertyNames':
      return [{ keyword, term: terms.inside({ keys: terms.not(read([keyword]).term) }, ofType(0)) }];
    case 'if':
      return [conditional(scope)];
    case 'contains':
      return containment(scope);
    default: {
      const links = linksOf(keyword, scope);
      return links ? [linked(keyword, links, terms)] : [];
    }
  }
}
