import { quote } from '../../util/quote.js';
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
  'part-deprecated': {
    level: 'minor',
    why: 'An endpoint, extension or security scheme is newly deprecated. It needs no sunset, but one that it gives must be kept.',
    fix: 'Raise the minor number.',
    example: 'An entry of `supportedInterfaces` gains `deprecated` and `sunset`.',
  },
  'deprecation-changed': {
    level: 'patch',
    why: 'A sunset moved, a successor was named, or a deprecation was withdrawn.',
    fix: 'Raise the patch number.',
    example: 'A sunset is postponed by three months.',
  },
});

export const sameLifecycle = (old: Lifecycle, next: Lifecycle): boolean =>
  old.deprecated === next.deprecated &&
  old.sunset?.value === next.sunset?.value &&
  old.replacedBy?.value === next.replacedBy?.value;

function describeEdits(old: Lifecycle, next: Lifecycle): string {
  if (old.deprecated && !next.deprecated) return 'no longer deprecated';
  const [from, to] = [old.sunset?.value, next.sunset?.value];
  const moved = from && to && `sunset ${to > from ? 'postponed' : 'brought forward'} from ${from} to ${to}`;
  const successor = next.replacedBy?.value;
  const edits = [
    from !== to && (moved || (to ? `sunset set for ${to}` : 'sunset removed')),
    old.replacedBy?.value !== successor &&
      (successor ? `now replaced by ${quote(successor)}` : 'no longer names a successor'),
  ];
  return edits.filter(Boolean).join('; ');
}

const describeDeprecation = ({ sunset, replacedBy }: Lifecycle): string =>
  `deprecated${sunset ? `, with its sunset on ${sunset.value}` : ''}${replacedBy ? `; replaced by ${quote(replacedBy.value)}` : ''}`;

/** `deprecation` is the rule for an owner that is newly deprecated. */
export function* lifecycleChanges(
  old: Lifecycle,
  next: Lifecycle,
  { where, subject, skill, path }: Owner,
  deprecation: ChangeRule,
): Iterable<FoundChange> {
  if (sameLifecycle(old, next)) return;
  const found = {
    subject,
    skill,
    where,
    at: (next.sunset ?? next.deprecatedMarkers[0] ?? next.replacedBy)?.path ?? path,
  };
  yield next.deprecated && !old.deprecated
    ? { ...found, rule: deprecation, what: describeDeprecation(next) }
    : { ...found, rule: rules['deprecation-changed'], what: describeEdits(old, next) };
}

export function describeRemoval({ deprecated, sunset }: Lifecycle, today: string): string {
  if (!deprecated) return 'with no deprecation';
  if (!sunset) return 'while deprecated with no sunset';
  return `${sunset.value > today ? 'before' : 'after'} its sunset (${sunset.value})`;
}
