// Holds a started agent's card to the committed one, where any difference in meaning counts.
import { isLocal } from '../../../core/card/address.js';
import type { Card, Endpoint } from '../../../core/card/model.js';
import { compare, findChanges } from '../../../core/changes/index.js';
import { removalProblem } from '../../../core/policy/deprecation.js';
import { judgeChanges } from '../../../core/policy/levels.js';
import type { Policy } from '../../../core/policy/policy.js';
import { contractRules } from '../../../core/rules/contract.js';
import type { FoundProblem } from '../../../core/rules/findings.js';
import { plural, quote, quoteList } from '../../../util/quote.js';
import type { DriftJudge } from '../../probe/drift.js';
import { tailOf } from '../targets.js';
import { hasLocalVariable, type LocalOrigin, snapshotOf } from './form.js';
import { type KeptValue, withKept } from './kept.js';

export interface SnapshotTerms {
  path: string;
  local?: LocalOrigin;
  /** The agent is built from a card in code, so that has nothing which the agent cannot serve. */
  inCode?: boolean;
  /** The order that mends a stale snapshot. Absent when this run has just updated it. */
  fix?: string;
}

/** A card that names its deployment is served with a local origin when it is started. Only the path must agree. */
function atServedAddresses(committed: Card, served: Card): Card {
  const route = (endpoint: Endpoint): string => `${endpoint.binding} ${tailOf(endpoint)}`;
  const local = served.endpoints.filter(({ address }) => isLocal(address) || hasLocalVariable(address.written));
  const addresses = new Map(local.map((endpoint) => [route(endpoint), endpoint.address]));
  const stillServed = new Set(served.endpoints.map(({ address }) => address.key));
  const moved = (endpoint: Endpoint): Endpoint =>
    stillServed.has(endpoint.address.key)
      ? endpoint
      : { ...endpoint, address: addresses.get(route(endpoint)) ?? endpoint.address };
  return { ...committed, endpoints: committed.endpoints.map(moved) };
}

const unserved =
  (path: string) =>
  ({ subject, what, at }: KeptValue): FoundProblem => ({
    rule: contractRules['snapshot-not-served'],
    subject,
    message: `Clients cannot see ${what}, which only ${quote(path)} has`,
    fix: 'Set the same in the agent, if its framework has a way',
    at,
  });

/** Updating the snapshot would only move the failure to the pull request check, whose `fix` makes it stale again. */
function warningOfEarlyRemovals(committed: Card, served: Card, today: string, policy: Policy): string {
  const early = [...committed.skills]
    .filter(([id, skill]) => !served.skills.has(id) && removalProblem(skill, [], today, policy))
    .map(([id]) => id);
  if (early.length === 0) return '';
  return `. If clients have ${quoteList(early)}, first put that back in the agent: the pull request check lets a skill go only after its sunset`;
}

export const snapshotDrift =
  ({ path, local, inCode, fix }: SnapshotTerms): DriftJudge =>
  (committed, served, today, policy) => {
    // The committed card too, as it has taken from the served one what could not be read of it.
    const [old, fresh] = [snapshotOf(committed, local), snapshotOf(served, local)];
    const { card: next, kept } = inCode ? { card: fresh, kept: [] } : withKept(fresh, old);
    const comparison = compare(atServedAddresses(old, next), next, today);
    const changes = judgeChanges(findChanges(comparison), policy);
    const subjects = new Set(changes.map(({ subject }) => subject));
    if (old.version?.value !== next.version?.value) subjects.add('version');

    const problems = kept.map(unserved(path));
    if (fix !== undefined && subjects.size > 0) {
      const message = `The served card differs from ${quote(path)} in ${plural(subjects.size, 'place')}: ${quoteList([...subjects])}`;
      const order = inCode ? fix : fix + warningOfEarlyRemovals(old, next, today, policy);
      problems.push({ rule: contractRules['snapshot-stale'], subject: 'card', message, fix: order, at: [] });
    }
    return { comparison, changes, problems };
  };
