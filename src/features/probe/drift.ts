import { isLocal, isReal, readAddress } from '../../core/card/address.js';
import type { LoadedCard } from '../../core/card/loaded.js';
import type { Card, Endpoint } from '../../core/card/model.js';
import { ORIGIN } from '../../core/card/template.js';
import { rules as endpointRules } from '../../core/changes/endpoints.js';
import { compare, findChanges } from '../../core/changes/index.js';
import { type Comparison, match, type Pair } from '../../core/changes/matching.js';
import { isBreak, type JudgedChange, judgeChanges } from '../../core/policy/levels.js';
import type { Policy } from '../../core/policy/policy.js';
import { droppedAuthentication } from '../../core/policy/problems.js';
import { PROBE_RULES } from '../../core/rules/deployment.js';
import { distinctFindings, type FoundChange, type FoundProblem } from '../../core/rules/findings.js';
import { isStamped } from '../../core/unread/version.js';
import { plural, quote, quoteList } from '../../util/quote.js';
import { routeOf } from './reach.js';

/** A snapshot as it would be served from a URL. */
export const deployedAt = (committed: LoadedCard, { origin }: URL): LoadedCard => ({
  ...committed,
  text: committed.text.replaceAll(ORIGIN, () => origin),
});

export type DriftJudge = (
  committed: Card,
  served: Card,
  today: string,
  policy: Policy,
) => { comparison: Comparison; changes: JudgedChange[]; problems: FoundProblem[] };

const offerOf = ({ binding, tenant, protocol }: Endpoint): unknown[] => [binding, tenant, protocol?.value];

/** From the closest likeness to the loosest. What differs besides the address is left for the engine to find. */
const LIKENESSES: ((endpoint: Endpoint) => unknown[])[] = [
  offerOf,
  ({ binding, tenant }) => [binding, tenant],
  ({ binding }) => [binding],
];

function notAmong(endpoints: Endpoint[], others: Endpoint[]): Endpoint[] {
  const identity = (endpoint: Endpoint): string => JSON.stringify([offerOf(endpoint), endpoint.address.key]);
  const known = new Set(others.map(identity));
  return endpoints.filter((endpoint) => !known.has(identity(endpoint)));
}

/** Pairs each committed endpoint whose address is not served with the served one that stands in for it. */
function relocations(committed: Card, served: Card, origin: string): Pair<Endpoint>[] {
  // An unfilled template, or a remote server's own `localhost`, is no address that a deployment means to give.
  const local = isLocal(readAddress(origin));
  const usable = served.endpoints.filter(
    ({ address }) => isReal(address) || address.reach === 'placeholder' || (local && isLocal(address)),
  );
  const [moved, fresh] = [
    new Set(notAmong(committed.endpoints, served.endpoints)),
    notAmong(usable, committed.endpoints),
  ];
  const servedRoutes = new Set(served.endpoints.map(routeOf));
  const pairs: Pair<Endpoint>[] = [];
  for (const likeness of LIKENESSES) {
    const key = (endpoint: Endpoint): string => JSON.stringify(likeness(endpoint));
    const oneToOne = new Map(match(moved, fresh, key).shared.map(({ old, next }) => [old, next]));
    const anyAlike = new Map(usable.map((endpoint) => [key(endpoint), endpoint]));
    for (const old of moved) {
      const next = oneToOne.get(old) ?? anyAlike.get(key(old));
      if (next) pairs.push({ old, next });
      // A looser likeness is no better than an endpoint that is still served at its address.
      if (next || servedRoutes.has(routeOf(old))) moved.delete(old);
    }
  }
  return pairs;
}

/** The changes from the committed card to the served one, in which a deployment's own address is only noted. */
export function findDrift(
  committed: Card,
  served: Card,
  origin: string,
  today: string,
): { comparison: Comparison; changes: FoundChange[] } {
  const pairs = relocations(committed, served, origin);
  const addresses = new Map(pairs.map(({ old, next }) => [old, next.address]));
  const endpoints = committed.endpoints.map((old) => ({ ...old, address: addresses.get(old) ?? old.address }));
  const noted = pairs.map(({ old, next }) => ({
    rule: endpointRules['interface-changed'],
    subject: routeOf(old),
    where: `${quote(old.binding)} endpoint`,
    what: `served as ${quote(next.address.written)}, committed as ${quote(old.address.written)}`,
    at: next.path,
    notable: true,
  }));
  const comparison = compare({ ...committed, endpoints }, served, today);
  return { comparison, changes: [...findChanges(comparison), ...distinctFindings(noted)] };
}

function* driftProblems(
  { base: committed, head: served }: Comparison,
  changes: JudgedChange[],
): Iterable<FoundProblem> {
  const breaks = changes.filter(isBreak);
  if (breaks.length > 0) {
    const subjects = quoteList(breaks.map(({ subject }) => subject));
    yield {
      rule: PROBE_RULES['drift-breaking'],
      subject: 'card',
      message: `The served card has ${plural(breaks.length, 'difference')} that would break clients of the committed one: ${subjects}`,
      fix: 'Deploy the committed card; or, if the served one is right, commit it through a pull request',
      at: [],
    };
  }
  const [wanted, found] = [committed.version?.value, served.version?.value];
  if (wanted !== undefined && found !== undefined && wanted !== found && !isStamped(wanted)) {
    yield {
      rule: PROBE_RULES['drift-version'],
      subject: 'version',
      message: `Version ${quote(found)} is served, but ${quote(wanted)} is committed`,
      fix: 'Deploy the committed card, and clear any cache in front of the agent',
      at: served.version?.path ?? [],
    };
  }
}

export const deployedDrift =
  ({ origin }: URL): DriftJudge =>
  (committed, served, today, policy) => {
    const { comparison, changes: found } = findDrift(committed, served, origin, today);
    const changes = judgeChanges(found, policy);
    return {
      comparison,
      changes,
      problems: [...driftProblems(comparison, changes), ...droppedAuthentication(comparison)],
    };
  };
