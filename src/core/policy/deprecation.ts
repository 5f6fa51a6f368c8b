import { capitalised } from '../../util/capitalise.js';
import { addDays, daysBetween } from '../../util/dates.js';
import type { Path } from '../../util/json.js';
import { plural, quote } from '../../util/quote.js';
import type { Revision } from '../card/load.js';
import { retirementOf } from '../card/marked-parts.js';
import type { Card, Lifecycle } from '../card/model.js';
import { rules as cardRules } from '../changes/card.js';
import type { Comparison } from '../changes/matching.js';
import { rules as skillRules } from '../changes/skills.js';
import type { FoundProblem } from '../rules/findings.js';
import { hasUnreadSkills } from '../unread/revisions.js';
import { rules } from './deprecation-rules.js';
import type { Policy } from './policy.js';

const USUAL_NOTICE_DAYS = 90;

export const defaultSunset = (today: string, { noticeDays }: Pick<Policy, 'noticeDays'>): string =>
  addDays(today, Math.max(USUAL_NOTICE_DAYS, noticeDays));

/** A skill, or with no id the card. */
interface Holder {
  id?: string;
  lifecycle: Lifecycle;
  path: Path;
}

const holdersOf = (card: Card): Holder[] => [{ lifecycle: card.lifecycle, path: [] }, ...card.skills.values()];
const nameOf = ({ id }: Holder): string => (id === undefined ? 'the card' : quote(id));
const titleOf = ({ id }: Holder): string => (id === undefined ? 'The card' : `Skill ${quote(id)}`);

/** An order to deprecate `name`. SDKs keep only a skill's tags, so there a card is deprecated through its skills. */
function mark({ id }: Holder, name: string, sunset: string, { advisesTags }: Policy): string {
  if (!advisesTags) return `mark ${name} \`"deprecated": true, "sunset": "${sunset}"\``;
  return `give ${id === undefined ? 'each of its skills' : name} the tags \`deprecated\` and \`sunset:${sunset}\``;
}

/** What a card has promised about its own deletion. Skills that are unread have promised nothing. */
export const asPromised = (revision: Revision, card: Card): Lifecycle =>
  hasUnreadSkills(revision) ? card.lifecycle : retirementOf(card);

/** A sunset that cannot be read, or has passed. */
export function sunsetFault(
  { sunset, sunsetMarkers }: Lifecycle,
  { title, name }: Record<'title' | 'name', string>,
  today: string,
): Pick<FoundProblem, 'rule' | 'message' | 'fix' | 'at'> | undefined {
  const unreadable = sunsetMarkers.find(({ day }) => day === undefined || day !== sunset?.value);
  if (unreadable) {
    const cause = unreadable.fault ?? `disagrees with its other sunset, ${sunset?.value}`;
    const message = `${title} has the sunset ${quote(unreadable.written)}, which ${cause}`;
    const fix = `Write the sunset of ${name} as one day in the form \`YYYY-MM-DD\``;
    return { at: unreadable.path, rule: rules['sunset-unreadable'], message, fix };
  }
  if (!sunset || sunset.value >= today) return undefined;
  const message = `${title} is past its sunset, ${sunset.value}`;
  return { at: sunset.path, rule: rules['sunset-passed'], message, fix: `Remove ${name}, or postpone its sunset` };
}

function about(holder: Holder): Pick<FoundProblem, 'subject' | 'skill' | 'at'> {
  const { sunsetMarkers, deprecatedMarkers } = holder.lifecycle;
  return {
    subject: holder.id ?? 'card',
    skill: holder.id,
    at: (sunsetMarkers[0] ?? deprecatedMarkers[0] ?? holder).path,
  };
}

const setSunset = (holder: Holder, sunset: string): Pick<FoundProblem, 'fix' | 'remedy'> => ({
  fix: `Set the sunset of ${nameOf(holder)} to \`${sunset}\``,
  remedy: { kind: 'deprecate', skill: holder.id, sunset },
});

function markerProblem(holder: Holder, today: string, policy: Policy): FoundProblem | undefined {
  const { deprecated, sunset, sunsetMarkers } = holder.lifecycle;
  if (!deprecated && sunsetMarkers.length === 0) return undefined;
  const [found, title] = [about(holder), titleOf(holder)];
  const fault = sunsetFault(holder.lifecycle, { title, name: nameOf(holder) }, today);
  if (fault && (deprecated || fault.rule === rules['sunset-unreadable'])) return { ...found, ...fault };
  if (!sunset) {
    const day = defaultSunset(today, policy);
    const problem = {
      ...found,
      ...setSunset(holder, day),
      rule: rules['sunset-missing'],
      message: `${title} is deprecated with no sunset`,
    };
    const marker =
      policy.advisesTags && holder.id !== undefined ? `the tag \`sunset:${day}\`` : `\`"sunset": "${day}"\``;
    return policy.deprecationRequired ? { ...problem, fix: `Give ${nameOf(holder)} ${marker}` } : undefined;
  }
  if (!deprecated) {
    const day = daysBetween(today, sunset.value) > 0 ? sunset.value : defaultSunset(today, policy);
    const message = `${title} has a sunset but is not marked deprecated`;
    const order = mark(
      holder,
      nameOf(holder),
      day,
      holder.id === undefined ? { ...policy, advisesTags: false } : policy,
    );
    const fix = `${capitalised(order)}, or remove its sunset`;
    return { ...found, ...setSunset(holder, day), rule: rules['sunset-without-deprecation'], message, fix };
  }
  return undefined;
}

/** The faults in one card's markers. */
export const markerProblems = (card: Card, today: string, policy: Policy): FoundProblem[] =>
  holdersOf(card)
    .map((holder) => markerProblem(holder, today, policy))
    .filter((problem) => problem !== undefined);

function noticeProblem(old: Lifecycle, holder: Holder, today: string, policy: Policy): FoundProblem | undefined {
  const { deprecated, sunset } = holder.lifecycle;
  const promised = old.deprecated ? old.sunset?.value : undefined;
  if (!deprecated || !sunset || sunset.value === promised) return undefined;
  const [found, title] = [about(holder), titleOf(holder)];
  if (promised && sunset.value < promised) {
    const message = `${title} had its sunset brought forward from ${promised} to ${sunset.value}`;
    return { ...found, ...setSunset(holder, promised), rule: rules['sunset-moved-earlier'], message };
  }
  const days = daysBetween(today, sunset.value);
  if (days > 0 && days >= policy.noticeDays) return undefined;
  const notice =
    days > 0 ? `only ${plural(days, 'day')} of notice, where ${policy.noticeDays} are expected` : 'no notice at all';
  return {
    ...found,
    ...setSunset(holder, defaultSunset(today, policy)),
    rule: rules[days > 0 ? 'sunset-too-soon' : 'sunset-in-past'],
    message: `${title} has its sunset on ${sunset.value}, which gives ${notice}`,
  };
}

/** `at` is where the head lacks it. */
export function removalProblem(holder: Holder, at: Path, today: string, policy: Policy): FoundProblem | undefined {
  const { id, lifecycle } = holder;
  // A sunset is a promise even with no marker beside it, though only the two together give notice.
  const promised =
    lifecycle.deprecated || (lifecycle.sunset?.value ?? '') > today ? lifecycle.sunset?.value : undefined;
  if (promised ? promised <= today : !policy.deprecationRequired) return undefined;
  const sunset = promised ?? defaultSunset(today, policy);
  const subject = id ?? 'card';
  const lacking = lifecycle.deprecated ? 'its deprecation has no sunset' : 'it was never deprecated';
  return {
    rule: rules[promised ? 'removed-before-sunset' : 'removed-without-deprecation'],
    subject,
    skill: id,
    message: `${titleOf(holder)} cannot be removed yet: ${promised ? `its sunset is ${promised}` : lacking}`,
    fix: promised
      ? `Keep ${nameOf(holder)} until its sunset, ${promised}`
      : `Keep ${nameOf(holder)} for now and ${mark(holder, 'it', sunset, policy)}`,
    remedy: id === undefined ? { kind: 'restore-card', sunset } : { kind: 'restore-skill', skill: id, sunset },
    cause: { rule: (id === undefined ? cardRules['card-removed'] : skillRules['skill-removed']).id, subject },
    at,
    was: id === undefined ? undefined : holder.path,
  };
}

/** The faults in how a change retires things. */
export function retirementProblems({ base, head, skills, today }: Comparison, policy: Policy): FoundProblem[] {
  return [
    ...skills.removed.map((skill) => removalProblem(skill, head.skillsPath, today, policy)),
    ...skills.shared.map(({ old, next }) => noticeProblem(old.lifecycle, next, today, policy)),
    noticeProblem(base.lifecycle, { lifecycle: head.lifecycle, path: [] }, today, policy),
  ].filter((problem) => problem !== undefined);
}
