import type { Card, Scheme, Skill, Way } from '../card/model.js';
import type { FoundChange } from '../rules/findings.js';
import { quote } from '../text/quote.js';
import { rules } from './authentication-rules.js';
import { detailChanges } from './details.js';
import { type Comparison, type Matching, match } from './matching.js';
import { type Findings, isNamed, type Scope, wayChanges } from './way-changes.js';
import { WayJudge } from './ways.js';

const ANONYMOUS: Way[] = [{ needs: new Map(), path: [] }];
const waysOf = ({ authentication }: Card): Way[] => (authentication.ways.length > 0 ? authentication.ways : ANONYMOUS);

/** A skill that drops its own requirement falls back on the card's, whose scopes its callers needed anyway. */
function withCardScopes(own: Way[], card: Way[]): Way[] {
  const scopes = new Map<Scheme, string[]>();
  for (const { needs } of card) for (const [scheme, list] of needs) if (!scopes.has(scheme)) scopes.set(scheme, list);
  return own.map(({ needs, path }) => ({
    needs: new Map(
      [...needs].map(([scheme, list]) => [scheme, [...new Set([...list, ...(scopes.get(scheme) ?? [])])].sort()]),
    ),
    path,
  }));
}

function scopesOf({ base, head, skills }: Comparison): Scope[] {
  const own = (skill: Skill): Way[] | undefined => skill.ways?.value;
  const skillScopes = skills.shared.flatMap(({ old, next }) => {
    if (!old.ways && !next.ways) return [];
    const olds = old.ways && !next.ways ? withCardScopes(old.ways.value, waysOf(base)) : (own(old) ?? waysOf(base));
    return { olds, nexts: own(next) ?? waysOf(head), skill: next.id, at: next.ways?.path ?? next.path };
  });
  return [{ olds: waysOf(base), nexts: waysOf(head), at: head.authentication.path }, ...skillScopes];
}

function matchSchemes({ base, head }: Comparison): Matching<Scheme> & Pick<Findings, 'renames'> {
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

const requiredSchemes = (card: Card): Set<Scheme> =>
  new Set(
    [card.authentication.ways, ...[...card.skills.values()].map(({ ways }) => ways?.value ?? [])]
      .flat()
      .flatMap(({ needs }) => [...needs.keys()]),
  );

export function* authenticationChanges(comparison: Comparison): Iterable<FoundChange> {
  const { base, head } = comparison;
  const { shared, removed, added, renames } = matchSchemes(comparison);
  const findings: Findings = { judge: new WayJudge(), blamed: new Set(), renames };
  for (const scope of scopesOf(comparison)) yield* wayChanges(scope, findings);

  // With no requirement to go by, clients may use any named scheme.
  const [baseSilent, headSilent] = [base, head].map(({ authentication }) => !authentication.ways.some(isNamed));
  const [oldRequired, nextRequired] = [requiredSchemes(base), requiredSchemes(head)];
  const about = ({ label }: Scheme) => ({
    subject: label,
    where: `scheme ${quote(label)}`,
    breaks: 'clients that use it',
  });

  for (const { old, next } of shared) {
    const inUse = findings.blamed.has(old) || (old.named && (baseSilent || headSilent));
    for (const { field, effect, ...edit } of findings.judge.editsBetween(old, next)) {
      const harmless = effect === 'widens' ? 'authentication-widened' : 'authentication-changed';
      const rule = rules[effect === 'breaks' && inUse ? 'scheme-changed' : harmless];
      yield { ...about(next), ...edit, rule, subject: `${next.label} ${field}` };
    }
    yield* detailChanges(old.details, next.details, {
      ...about(next),
      subject: `scheme ${next.label}`,
      path: next.path,
    });
  }
  for (const old of removed.filter((scheme) => !oldRequired.has(scheme))) {
    const othersRemain = head.authentication.schemes.length > 0;
    const id = baseSilent
      ? othersRemain
        ? 'authentication-removed'
        : 'authentication-widened'
      : 'authentication-changed';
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
  for (const next of added.filter((scheme) => !nextRequired.has(scheme))) {
    const rule = rules[headSilent ? 'authentication-widened' : 'authentication-changed'];
    yield { ...about(next), subject: `scheme ${next.label}`, rule, what: 'added', at: next.path };
  }
}
