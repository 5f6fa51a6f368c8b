import type { Lifecycle } from '../card/model.js';
import type { ChangeRule } from '../rules/define.js';
import { changeRules } from '../rules/define.js';
import type { FoundChange } from '../rules/findings.js';
import type { Owner } from './details.js';

export const rules = changeRules({
  'skill-deprecated': {
    level: 'minor',
    why: 'A skill is newly deprecated. It still works, and its callers have until the sunset to move.',
    fix: 'Raise the minor number.',
    example: 'A skill gains `"deprecated": true` and `"sunset": "2027-06-30"`.',
  },
  'card-deprecated': {
    level: 'minor',
    why: 'The whole agent is newly deprecated.',
    fix: 'Raise the minor number.',
    example: 'The card gains `deprecated` and `sunset` at its top level.',
  },
  'deprecation-changed': {
    level: 'patch',
    why: 'A sunset moved, or a deprecation was withdrawn.',
    fix: 'Raise the patch number.',
    example: 'A sunset is postponed by three months.',
  },
});

export const sameLifecycle = (old: Lifecycle, next: Lifecycle): boolean =>
  old.deprecated === next.deprecated && old.sunset?.value === next.sunset?.value;

export function* lifecycleChanges(
  old: Lifecycle,
  next: Lifecycle,
  { where, skill, path }: Owner,
): Iterable<FoundChange> {
  if (sameLifecycle(old, next)) return;
  const [from, to] = [old.sunset?.value, next.sunset?.value];
  const at = (next.sunset ?? next.deprecatedMarkers[0])?.path ?? path;
  const found = (what: string, rule: ChangeRule = rules['deprecation-changed']): FoundChange => ({
    rule,
    subject: skill ?? 'card',
    skill,
    where,
    what,
    at,
  });
  if (next.deprecated && !old.deprecated) {
    const rule = rules[skill === undefined ? 'card-deprecated' : 'skill-deprecated'];
    yield found(to ? `deprecated, with its sunset on ${to}` : 'deprecated', rule);
  } else if (old.deprecated && !next.deprecated) {
    yield found('no longer deprecated');
  } else {
    const moved = from && to && `sunset ${to > from ? 'postponed' : 'brought forward'} from ${from} to ${to}`;
    yield found(moved || (to ? `sunset set for ${to}` : 'sunset removed'));
  }
}

export function describeRemoval({ deprecated, sunset }: Lifecycle, today: string): string {
  if (!deprecated) return 'with no deprecation';
  if (!sunset) return 'while deprecated with no sunset';
  return `${sunset.value > today ? 'before' : 'after'} its sunset (${sunset.value})`;
}
