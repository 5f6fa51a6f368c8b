import { quote } from '../../util/quote.js';
import type { Card, Scheme, SecurityRequirement, Skill } from '../card/model.js';
import { isNamed } from '../card/read/requirements.js';
import type { FoundChange } from '../rules/findings.js';
import { rules } from './authentication-rules.js';
import { detailChanges } from './details.js';
import { type Comparison, type Matching, match, type Pair, writtenAlike } from './matching.js';
import { type RequirementFindings, type RequirementHolder, requirementChanges } from './requirement-changes.js';
import { getsIn, RequirementJudge } from './requirements.js';

const ANONYMOUS: SecurityRequirement[] = [{ needs: new Map(), path: [] }];
const requirementsOf = ({ authentication }: Card): SecurityRequirement[] =>
  authentication.requirements.length > 0 ? authentication.requirements : ANONYMOUS;

/**
 * A skill that drops its own requirement falls back on the card's. Where it asked for a scope beyond the card's, it was
 * the stricter of the two, and its callers are taken to hold the card's scopes too.
 */
function withCardScopes(own: SecurityRequirement[], card: SecurityRequirement[]): SecurityRequirement[] {
  const scopes = new Map<Scheme, string[]>();
  for (const { needs } of card) for (const [scheme, list] of needs) if (!scopes.has(scheme)) scopes.set(scheme, list);
  const held = (scheme: Scheme, list: string[]): string[] => {
    const usual = scopes.get(scheme) ?? [];
    const both = new Set([...list, ...usual]);
    return both.size > usual.length ? [...both].sort() : list;
  };
  return own.map(({ needs, path }) => ({
    needs: new Map([...needs].map(([scheme, list]) => [scheme, held(scheme, list)])),
    path,
  }));
}

function holderOf({ base, head }: Comparison, skill?: Pair<Skill>): RequirementHolder {
  const [old, next] = [skill?.old.requirements, skill?.next.requirements];
  return {
    olds: old && !next ? withCardScopes(old.value, requirementsOf(base)) : (old?.value ?? requirementsOf(base)),
    nexts: next?.value ?? requirementsOf(head),
    skill: skill?.next.id,
    at: next?.path ?? skill?.next.path ?? head.authentication.path,
  };
}

/** Whether no client that met a requirement of the agent, or of one of its skills, still gets in. */
export function locksEveryoneOut(comparison: Comparison, skill?: Pair<Skill>): boolean {
  const { olds, nexts } = holderOf(comparison, skill);
  const judge = new RequirementJudge();
  return !olds.some((old) => getsIn(judge.closest(old, nexts)));
}

export function matchSchemes({
  base,
  head,
}: Pick<Comparison, 'base' | 'head'>): Matching<Scheme> & Pick<RequirementFindings, 'renames'> {
  const byLabel = match(
    base.authentication.schemes,
    head.authentication.schemes,
    ({ named, label }) => `${named} ${label}`,
  );
  const byKind = match(byLabel.removed, byLabel.added, ({ kind }) => kind);
  const renamed = byKind.shared.filter(({ old, next }) => old.named && next.named);
  return {
    shared: [...byLabel.shared, ...byKind.shared.filter(({ old, next }) => !old.named || !next.named)],
    removed: [...byKind.removed, ...renamed.map(({ old }) => old)],
    added: [...byKind.added, ...renamed.map(({ next }) => next)],
    renames: new Map(renamed.map(({ old, next }) => [old, next])),
  };
}

export const requiredSchemes = (card: Card): Set<Scheme> =>
  new Set(
    [
      card.authentication.requirements,
      ...[...card.skills.values()].map(({ requirements }) => requirements?.value ?? []),
    ]
      .flat()
      .flatMap(({ needs }) => [...needs.keys()]),
  );

const hasSkillRequirements = ({ skills }: Card): boolean =>
  [...skills.values()].some(({ requirements }) => requirements);

export function* authenticationChanges(comparison: Comparison): Iterable<FoundChange> {
  const { base, head } = comparison;
  if (writtenAlike(base, head, 'authentication') && !hasSkillRequirements(base) && !hasSkillRequirements(head)) return;
  const { shared, removed, added, renames } = matchSchemes(comparison);
  const findings: RequirementFindings = {
    judge: new RequirementJudge(),
    blamed: new Set(),
    renames,
    reportedRenames: new Set(),
  };
  yield* requirementChanges(holderOf(comparison), findings);
  for (const skill of comparison.skills.shared) {
    if (skill.old.requirements || skill.next.requirements)
      yield* requirementChanges(holderOf(comparison, skill), findings);
  }

  // With no requirement to go by, clients may use any named scheme.
  const [baseSilent, headSilent] = [base, head].map(({ authentication }) => !authentication.requirements.some(isNamed));
  const [oldRequired, nextRequired] = [requiredSchemes(base), requiredSchemes(head)];
  const about = ({ label }: Scheme) => ({
    subject: label,
    where: `scheme ${quote(label)}`,
    breaks: 'clients that use it',
  });

  for (const { old, next } of shared) {
    const inUse = findings.blamed.has(old) || (old.named && (baseSilent || headSilent));
    for (const { field, effect, what, at, was } of findings.judge.editsBetween(old, next)) {
      const harmless = effect === 'widens' ? 'authentication-widened' : 'authentication-changed';
      const rule = rules[effect === 'breaks' && inUse ? 'scheme-changed' : harmless];
      yield { ...about(next), what, at, was, rule, subject: `${next.label} ${field}` };
    }
    yield* detailChanges(old.details, next.details, {
      ...about(next),
      subject: `scheme ${next.label}`,
      path: next.path,
    });
  }
  const unrequiredRemoval =
    head.authentication.schemes.length > 0 ? 'authentication-removed' : 'authentication-widened';
  // A required scheme goes with its requirements, unless one still names it.
  for (const old of removed.filter((scheme) => !oldRequired.has(scheme) || findings.blamed.has(scheme))) {
    const unusedRemoval = baseSilent ? unrequiredRemoval : 'authentication-changed';
    const id = findings.blamed.has(old) ? 'authentication-removed' : unusedRemoval;
    const renamed = renames.get(old);
    const what = renamed ? `removed; it looks renamed to ${quote(renamed.label)}` : 'removed';
    yield {
      ...about(old),
      subject: `scheme ${old.label}`,
      rule: rules[id],
      what,
      at: head.authentication.path,
      was: old.path,
    };
  }
  const awaited = new Set(base.authentication.undeclared.map(({ value }) => value));
  for (const next of added.filter((scheme) => !nextRequired.has(scheme) || awaited.has(scheme.label))) {
    const rule = rules[headSilent ? 'authentication-widened' : 'authentication-changed'];
    yield { ...about(next), subject: `scheme ${next.label}`, rule, what: 'added', at: next.path };
  }
}
