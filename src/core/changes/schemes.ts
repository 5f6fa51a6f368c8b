import { type Path, sameJson } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import { type Address, readAddress, supersedes } from '../card/address.js';
import type { Details, Flow, Scheme, Usage } from '../card/model.js';
import type { Pair } from './matching.js';

/** One difference in how a scheme is used. */
export interface SchemeEdit {
  field: string;
  /** What it does to a client that uses the scheme. */
  effect: 'breaks' | 'widens' | 'none';
  what: string;
  /** For a URL that changed. */
  moved?: Pair<Address>;
  at: Path;
  was?: Path;
}

const FIELD_NAMES: Record<string, string> = { name: 'header or parameter name', location: 'location' };

function usageEffect(field: string, old: string, next: string, inHeader: boolean): SchemeEdit['effect'] | undefined {
  if (old === next) return undefined;
  if (!field.endsWith('Url')) {
    const caseMatters = field === 'name' && !inHeader;
    return (caseMatters ? old === next : old.toLowerCase() === next.toLowerCase()) ? undefined : 'breaks';
  }
  const [before, after] = [readAddress(old), readAddress(next)];
  if (before.key === after.key) return undefined;
  return supersedes(after, before) ? 'none' : 'breaks';
}

const impliesLocation = (usage: Usage): boolean => usage.get('location')?.path === usage.get('name')?.path;

function* usageEdits(olds: Usage, nexts: Usage, holder: Path): Iterable<SchemeEdit> {
  const inHeader = (olds.get('location')?.value.toLowerCase() ?? 'header') === 'header';
  for (const field of new Set([...olds.keys(), ...nexts.keys()])) {
    const [old, next] = [olds.get(field), nexts.get(field)];
    const name = FIELD_NAMES[field] ?? quote(field);
    // `headerName` gives both the name and the location.
    if (field === 'location' && !(olds.has('name') && nexts.has('name')) && impliesLocation(old ? olds : nexts))
      continue;
    if (old && next) {
      const effect = usageEffect(field, old.value, next.value, inHeader);
      if (effect)
        yield {
          field,
          effect,
          what: `its ${name} is now ${quote(next.value)}, was ${quote(old.value)}`,
          moved: field.endsWith('Url') ? { old: readAddress(old.value), next: readAddress(next.value) } : undefined,
          at: next.path,
        };
    } else if (old) {
      yield {
        field,
        effect: 'breaks',
        what: `its ${name} ${quote(old.value)} is no longer given`,
        at: holder,
        was: old.path,
      };
    } else if (next) {
      yield { field, effect: 'none', what: `its ${name} is now given as ${quote(next.value)}`, at: next.path };
    }
  }
}

function flowEdits(old: Flow, next: Flow): SchemeEdit[] {
  const edits = [...usageEdits(old.usage, next.usage, next.path)];
  if (old.pkce === next.pkce) return edits;
  const what = next.pkce ? 'PKCE is now required' : 'PKCE is no longer required';
  return [...edits, { field: 'pkce', effect: next.pkce ? 'breaks' : 'widens', what, at: next.path }];
}

const breaksIn = (edits: SchemeEdit[]): number => edits.filter(({ effect }) => effect === 'breaks').length;

function* allFlowEdits(old: Scheme, next: Scheme): Iterable<SchemeEdit> {
  const nothing: Flow = { usage: new Map(), pkce: false, scopes: new Map(), path: next.path };
  for (const [name, flow] of old.flows) {
    // A flow with no name, from an older dialect, is the one that fits it best.
    const candidates =
      name === '' ? [...next.flows.values(), nothing] : [next.flows.get(name) ?? next.flows.get('') ?? []].flat();
    const [best] = candidates.map((candidate) => flowEdits(flow, candidate)).sort((a, b) => breaksIn(a) - breaksIn(b));
    for (const edit of best ?? []) yield { ...edit, field: `${name} ${edit.field}`.trim() };
    if (!best)
      yield {
        field: name,
        effect: flow.shadowed ? 'none' : 'breaks',
        what: `the ${quote(name)} flow is no longer offered`,
        at: next.path,
        was: flow.path,
      };
  }
  for (const [name, flow] of next.flows) {
    if (old.flows.has(name) || old.flows.has('')) continue;
    if (name !== '')
      yield { field: name, effect: 'widens', what: `the ${quote(name)} flow is now offered`, at: flow.path };
    else if (old.flows.size === 0) yield* flowEdits(nothing, flow);
  }
}

/** The scopes that a scheme lists. Those of a flow that `other` lacks come and go with that flow. */
export function catalogueOf({ flows }: Scheme, other?: Scheme): Details {
  const counts = (name: string): boolean => !other || name === '' || other.flows.has(name) || other.flows.has('');
  return new Map([...flows].flatMap(([name, { scopes }]) => (counts(name) ? [...scopes] : [])));
}

function* catalogueEdits(old: Scheme, next: Scheme): Iterable<SchemeEdit> {
  const [olds, nexts] = [catalogueOf(old, next), catalogueOf(next, old)];
  for (const scope of new Set([...olds.keys(), ...nexts.keys()])) {
    const [before, after] = [olds.get(scope), nexts.get(scope)];
    if (before && after && sameJson(before.value, after.value)) continue;
    yield {
      field: `scope ${scope}`,
      // With no requirements to say which scopes are needed, any of them may be.
      effect: !after && !old.named ? 'breaks' : 'none',
      what: `the scope ${quote(scope)} is ${!after ? 'withdrawn' : before ? 'described anew' : 'now listed'}`,
      at: after?.path ?? next.path,
      was: after ? undefined : before?.path,
    };
  }
}

export function schemeEdits(old: Scheme, next: Scheme): SchemeEdit[] {
  if (old.kind === 'undeclared') return [];
  if (old.kind !== next.kind) {
    return [
      { field: 'type', effect: 'breaks', what: `is now ${quote(next.kind)}, was ${quote(old.kind)}`, at: next.path },
    ];
  }
  return [...usageEdits(old.usage, next.usage, next.path), ...allFlowEdits(old, next), ...catalogueEdits(old, next)];
}
