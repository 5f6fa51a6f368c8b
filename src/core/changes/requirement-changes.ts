import type { Path } from '../../util/json.js';
import { joinWords, quote, quoteList } from '../../util/quote.js';
import type { Scheme, SecurityRequirement } from '../card/model.js';
import { isNamed, signatureOf } from '../card/read/requirements.js';
import type { FoundChange } from '../rules/findings.js';
import { rules } from './authentication-rules.js';
import { getsIn, type RequirementJudge } from './requirements.js';

function describe({ needs }: SecurityRequirement): string {
  const parts = [...needs]
    .slice(0, 5)
    .map(([{ label }, scopes]) => quote(label) + (scopes.length > 0 ? ` (${quoteList(scopes)})` : ''));
  return parts.join(' with ') || 'no credentials';
}

export const requirementName = ({ needs }: SecurityRequirement): string =>
  [...needs]
    .map(([{ label }, scopes]) => (scopes.length > 0 ? `${label}(${scopes})` : label))
    .sort()
    .join('+') || 'anonymous';

/** The same requirement, as another dialect writes it. */
const isRespelt = (old: SecurityRequirement, next: SecurityRequirement): boolean =>
  old.needs.size === next.needs.size && isNamed(old) !== isNamed(next);

const underNewNames = ({ needs, path }: SecurityRequirement, renames: Map<Scheme, Scheme>): SecurityRequirement => ({
  needs: new Map([...needs].map(([scheme, scopes]) => [renames.get(scheme) ?? scheme, scopes])),
  path,
});

/** The card, or a skill with requirements of its own. */
export interface RequirementHolder {
  olds: SecurityRequirement[];
  nexts: SecurityRequirement[];
  skill?: string;
  at: Path;
}

export interface RequirementFindings {
  judge: RequirementJudge;
  /** Old schemes whose changed use shuts a client out. They are reported once, however many requirements used them. */
  blamed: Set<Scheme>;
  renames: Map<Scheme, Scheme>;
  /** A rename too is one finding, however many requirements it touches. */
  reportedRenames: Set<Scheme>;
}

export function* requirementChanges(
  { olds, nexts, skill, at }: RequirementHolder,
  { judge, blamed, renames, reportedRenames }: RequirementFindings,
): Iterable<FoundChange> {
  judge.spend(olds.length + nexts.length);
  const where = skill === undefined ? 'authentication' : `skill ${quote(skill)}, authentication`;
  const about = (requirement: SecurityRequirement) => ({
    subject: `${skill ?? ''} ${requirementName(requirement)}`.trim(),
    skill,
    where,
  });
  const offered = joinWords([...nexts.slice(0, 3).map(describe), ...(nexts.length > 3 ? ['others'] : [])], 'or');
  const [before, after] = [new Set(olds.map(signatureOf)), new Set(nexts.map(signatureOf))];
  const successors = new Set<SecurityRequirement>();
  const redundant: SecurityRequirement[] = [];
  const renamedSignatures = new Set<string>();

  for (const old of olds) {
    const closest = judge.closest(old, nexts);
    const breaks = `clients that use ${describe(old)}`;
    for (const scheme of closest?.changed ?? []) blamed.add(scheme);
    if (closest?.scopes.length) {
      successors.add(closest.requirement);
      const what = `now needs the scope ${quoteList(closest.scopes)}`;
      const { subject } = about(old);
      yield {
        ...about(old),
        subject: `${subject} ${closest.scopes}`,
        rule: rules['scope-required'],
        what,
        breaks,
        at: closest.requirement.path,
      };
    } else if (closest) {
      if (isRespelt(old, closest.requirement)) successors.add(closest.requirement);
      else if (!after.has(signatureOf(old))) redundant.push(old);
    } else if (old.needs.size === 0) {
      for (const requirement of nexts) successors.add(requirement);
      const what = `now needs ${offered}`;
      yield {
        ...about(old),
        rule: rules['authentication-required'],
        what,
        breaks: 'clients that send no credentials',
        at,
      };
    } else {
      const renamed = [...old.needs.keys()].map((scheme) => renames.get(scheme)).find(Boolean);
      const twin = renamed && signatureOf(underNewNames(old, renames));
      if (renamed && twin && after.has(twin)) {
        renamedSignatures.add(twin);
        if (reportedRenames.has(renamed)) continue;
        reportedRenames.add(renamed);
      }
      const hint = renamed
        ? `it looks renamed to ${quote(renamed.label)}, and SDKs look credentials up by name`
        : after.has(signatureOf(old))
          ? 'that name now stands for another kind of scheme'
          : `it now takes ${offered}`;
      const what = `${describe(old)} no longer gets in; ${hint}`;
      yield { ...about(old), rule: rules['authentication-removed'], what, breaks, at, was: old.path };
    }
  }

  const fresh = nexts.filter((requirement) => !before.has(signatureOf(requirement)));
  const dialects = new Set(olds.map(isNamed));
  for (const requirement of fresh) {
    if (successors.has(requirement) || renamedSignatures.has(signatureOf(requirement))) continue;
    const known = dialects.has(!isNamed(requirement)) ? judge.closest(requirement, olds) : undefined;
    if (known && getsIn(known) && isRespelt(known.requirement, requirement)) {
      const what = `${describe(requirement)} repeats ${describe(known.requirement)} in another dialect`;
      yield { ...about(requirement), rule: rules['authentication-changed'], what, at: requirement.path };
      continue;
    }
    const what = requirement.needs.size === 0 ? 'no longer required' : `${describe(requirement)} now gets in`;
    yield {
      ...about(requirement),
      rule: rules['authentication-widened'],
      what,
      at: requirement.path.length > 0 ? requirement.path : at,
    };
  }
  for (const old of fresh.length === 0 ? redundant : []) {
    const what = `${describe(old)} is no longer listed, but its clients still get in`;
    yield { ...about(old), rule: rules['authentication-changed'], what, at, was: old.path };
  }
}
