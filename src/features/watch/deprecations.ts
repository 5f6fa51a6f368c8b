// The deprecations of what we call, read from the live card alone, so that taking a new pin silences no sunset.
import { isMarked, markedParts } from '../../core/card/marked-parts.js';
import type { Card, Lifecycle, Skill } from '../../core/card/model.js';
import { upstreamRules } from '../../core/rules/upstream.js';
import { daysBetween } from '../../util/dates.js';
import { quote } from '../../util/quote.js';
import { problem, REPIN } from './problem.js';
import type { UpstreamProblem } from './types.js';

interface Retiring {
  subject: string;
  label: string;
  lifecycle: Lifecycle;
  fix: string;
  skill?: string;
  replacedBy?: string;
  /** We may well not use it. */
  optional?: boolean;
}

/** The skill that takes over, if the live card has it. */
export const successorIn = ({ skills }: Card, skill: Skill | undefined): string | undefined =>
  skill?.lifecycle.replacedBy && skills.get(skill.lifecycle.replacedBy.value)?.id;

function* retiring(live: Card, called: Skill[]): Iterable<Retiring> {
  if (isMarked(live)) {
    const fix = 'Move to another agent, then drop the pin with `agent-card-guard pin URL --remove`';
    yield { subject: 'card', label: 'agent', lifecycle: live.lifecycle, fix };
  }
  for (const skill of called.filter(isMarked)) {
    const [{ id, lifecycle }, replacedBy] = [skill, successorIn(live, skill)];
    const fix = `${replacedBy ? `Call ${quote(replacedBy)} instead` : 'Stop calling it'}, then ${REPIN.skills}`;
    yield { subject: id, skill: id, label: `skill ${quote(id)}`, lifecycle, fix, replacedBy };
  }
  for (const { kind, subject, label, lifecycle } of markedParts(live))
    yield {
      subject,
      label,
      lifecycle,
      fix: `If you use this ${kind}, move to another`,
      optional: kind === 'extension',
    };
}

function ending({ sunset, sunsetMarkers: [marker] }: Lifecycle, isNear: boolean): string {
  if (sunset) return `${isNear ? 'and may be gone from' : 'with'} its sunset on ${sunset.value}`;
  return marker ? `and its sunset ${quote(marker.written)} ${marker.fault}` : 'with no sunset';
}

export function deprecationProblems(live: Card, called: Skill[], today: string, noticeDays: number): UpstreamProblem[] {
  return Array.from(retiring(live, called), ({ label, lifecycle, optional, ...about }) => {
    const sunset = lifecycle.sunset?.value;
    const isNear = !optional && sunset !== undefined && daysBetween(today, sunset) <= noticeDays;
    const successor = about.replacedBy ? `; it is replaced by ${quote(about.replacedBy)}` : '';
    return problem(upstreamRules[isNear ? 'upstream-sunset-near' : 'upstream-deprecated'], {
      ...about,
      message: `The ${label} is deprecated, ${ending(lifecycle, isNear)}${successor}`,
      sunset,
    });
  });
}
