// Whether a client that got in one way at the base still gets in at the head.
import type { Scheme, Way } from '../card/model.js';
import { catalogueOf, type SchemeEdit, schemeEdits } from './schemes.js';

/** The official SDKs look credentials up by a scheme's name. Where a side has no names, the kind decides. */
export const correspond = (old: Scheme, next: Scheme): boolean =>
  old.named && next.named ? old.label === next.label : old.kind === next.kind;

export const signatureOf = ({ needs }: Way): string =>
  JSON.stringify([...needs].map(([{ label }, scopes]) => [label, scopes]).sort());

/** What a client lacks to take a new way in. */
export interface Shortfall {
  way: Way;
  scopes: string[];
  /** Schemes that it holds, but that are no longer used as it knows them. */
  changed: Scheme[];
}

export class WayJudge {
  private readonly edits = new Map<Scheme, Map<Scheme, SchemeEdit[]>>();

  editsBetween(old: Scheme, next: Scheme): SchemeEdit[] {
    const known = this.edits.get(old) ?? new Map<Scheme, SchemeEdit[]>();
    const edits = known.get(next) ?? schemeEdits(old, next);
    this.edits.set(old, known.set(next, edits));
    return edits;
  }

  /** Undefined when the new way asks for a scheme that the old one did not. */
  private shortfall(old: Way, way: Way): Shortfall | undefined {
    const lacking: Shortfall = { way, scopes: [], changed: [] };
    for (const [scheme, scopes] of way.needs) {
      const [held, granted] = [...old.needs].find(([candidate]) => correspond(candidate, scheme)) ?? [];
      if (!held) return undefined;
      // A dialect with no requirements leaves clients to ask for all that it lists.
      const holds = new Set(held.named ? granted : catalogueOf(held).keys());
      lacking.scopes = lacking.scopes.concat(scopes.filter((scope) => !holds.has(scope)));
      if (this.editsBetween(held, scheme).some(({ effect }) => effect === 'breaks')) lacking.changed.push(held);
    }
    return lacking;
  }

  /** The new way that is closest for a client of the old one, if any asks only for its schemes. */
  closest(old: Way, candidates: Iterable<Way>): Shortfall | undefined {
    const cost = ({ scopes, changed }: Shortfall): number => scopes.length + changed.length / (old.needs.size + 1);
    let best: Shortfall | undefined;
    for (const way of candidates) {
      const lacking = this.shortfall(old, way);
      if (lacking && (!best || cost(lacking) < cost(best))) best = lacking;
      if (best && cost(best) === 0) break;
    }
    return best;
  }
}

/** Finds the ways that could suit a client without trying all of them. */
export function indexWays(ways: Way[]): (old: Way) => Iterable<Way> {
  const index = new Map<string, Way[]>();
  const file = (key: string, way: Way): void => void (index.get(key)?.push(way) ?? index.set(key, [way]));
  for (const way of ways) {
    const [first] = way.needs.keys();
    file(signatureOf(way), way);
    if (first) file(first.named ? `name ${first.label}` : `unnamed ${first.kind}`, way);
    if (first?.named) file(`named ${first.kind}`, way);
  }
  return function* (old) {
    const keys = [...old.needs.keys()].flatMap(({ named, label, kind }) => [
      named ? `name ${label}` : `named ${kind}`,
      `unnamed ${kind}`,
    ]);
    for (const key of [signatureOf(old), '[]', ...keys]) yield* index.get(key) ?? [];
  };
}
