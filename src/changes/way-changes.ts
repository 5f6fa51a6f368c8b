import type { Scheme, Way } from '../card/model.js';
import type { Path } from '../json.js';
import type { FoundChange } from '../rules/findings.js';
import { joinWords, quote, quoteList } from '../text/quote.js';
import { rules } from './authentication-rules.js';
import { getsIn, signatureOf, type WayJudge } from './ways.js';

function describe({ needs }: Way): string {
  const parts = [...needs]
    .slice(0, 5)
    .map(([{ label }, scopes]) => quote(label) + (scopes.length > 0 ? ` (${quoteList(scopes)})` : ''));
  return parts.join(' with ') || 'no credentials';
}

const nameOf = ({ needs }: Way): string =>
  [...needs]
    .map(([{ label }, scopes]) => (scopes.length > 0 ? `${label}(${scopes})` : label))
    .sort()
    .join('+') || 'anonymous';

export const isNamed = ({ needs }: Way): boolean => [...needs.keys()].some(({ named }) => named);

/** The same way in, as another dialect writes it. */
const isRespelt = (old: Way, next: Way): boolean =>
  old.needs.size === next.needs.size && isNamed(old) !== isNamed(next);

const underNewNames = ({ needs, path }: Way, renames: Map<Scheme, Scheme>): Way => ({
  needs: new Map([...needs].map(([scheme, scopes]) => [renames.get(scheme) ?? scheme, scopes])),
  path,
});

/** The card, or a skill with requirements of its own. */
export interface Scope {
  olds: Way[];
  nexts: Way[];
  skill?: string;
  at: Path;
}

export interface Findings {
  judge: WayJudge;
  /** Old schemes whose changed use shuts a client out. They are reported once, however many ways used them. */
  blamed: Set<Scheme>;
  renames: Map<Scheme, Scheme>;
  /** A rename too is one finding, however many ways it touches. */
  reportedRenames: Set<Scheme>;
}

export function* wayChanges(
  { olds, nexts, skill, at }: Scope,
  { judge, blamed, renames, reportedRenames }: Findings,
): Iterable<FoundChange> {
  judge.spend(olds.length + nexts.length);
  const where = skill === undefined ? 'authentication' : `skill ${quote(skill)}, authentication`;
  const about = (way: Way) => ({ subject: `${skill ?? ''} ${nameOf(way)}`.trim(), skill, where });
  const offered = joinWords([...nexts.slice(0, 3).map(describe), ...(nexts.length > 3 ? ['others'] : [])], 'or');
  const [before, after] = [new Set(olds.map(signatureOf)), new Set(nexts.map(signatureOf))];
  const successors = new Set<Way>();
  const redundant: Way[] = [];
  const renamedWays = new Set<string>();

  for (const old of olds) {
    const closest = judge.closest(old, nexts);
    const breaks = `clients that use ${describe(old)}`;
    for (const scheme of closest?.changed ?? []) blamed.add(scheme);
    if (closest?.scopes.length) {
      successors.add(closest.way);
      const what = `now needs the scope ${quoteList(closest.scopes)}`;
      const { subject } = about(old);
      yield {
        ...about(old),
        subject: `${subject} ${closest.scopes}`,
        rule: rules['scope-required'],
        what,
        breaks,
        at: closest.way.path,
      };
    } else if (closest) {
      if (isRespelt(old, closest.way)) successors.add(closest.way);
      else if (!after.has(signatureOf(old))) redundant.push(old);
    } else if (old.needs.size === 0) {
      for (const way of nexts) successors.add(way);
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
        renamedWays.add(twin);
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

  const fresh = nexts.filter((way) => !before.has(signatureOf(way)));
  const dialects = new Set(olds.map(isNamed));
  for (const way of fresh) {
    if (successors.has(way) || renamedWays.has(signatureOf(way))) continue;
    const known = dialects.has(!isNamed(way)) ? judge.closest(way, olds) : undefined;
    if (known && getsIn(known) && isRespelt(known.way, way)) {
      const what = `${describe(way)} repeats ${describe(known.way)} in another dialect`;
      yield { ...about(way), rule: rules['authentication-changed'], what, at: way.path };
      continue;
    }
    const what = way.needs.size === 0 ? 'no longer required' : `${describe(way)} now gets in`;
    yield { ...about(way), rule: rules['authentication-widened'], what, at: way.path.length > 0 ? way.path : at };
  }
  for (const old of fresh.length === 0 ? redundant : []) {
    const what = `${describe(old)} is no longer listed, but its clients still get in`;
    yield { ...about(old), rule: rules['authentication-changed'], what, at, was: old.path };
  }
}
