import { createHash } from 'node:crypto';
import { sep } from 'node:path';
import { fileOf, groupFindings, lacksBump, withFix, withReason, withVictims } from './findings.js';
import type { CardReport, Finding, Problem, Report, Severity } from './types.js';

/** A finding as code scanners list it: alone, at a line, and known again on the next run. */
export interface Alert {
  rule: string;
  level: Severity | 'note';
  message: string;
  /** With `/`. A problem of the run may have none. */
  path?: string;
  line: number;
  column?: number;
  /** The waiver's reason. */
  waived?: string;
  /** It does not move with lines or wording. */
  fingerprint: string;
}

type Located = Omit<Alert, 'fingerprint'> & { subject: string };

/** Compatible changes are left out, but for those worth a look: a scanner would show each as a fault to mend. */
function cardAlerts(card: CardReport): Located[] {
  const groups = groupFindings(card);
  const { breaking, errors, waived, warnings, notable, old } = groups;
  const at = (level: Alert['level'], finding: Finding & Pick<Problem, 'column'>, message: string): Located => {
    const { rule, subject, line, column, waived } = finding;
    return { rule, subject, level, message, path: fileOf(card, finding), line, column, waived };
  };
  const unbumped = lacksBump(groups);
  return [
    errors.map((problem) => at('error', problem, withFix(problem))),
    breaking.map((change) => at(unbumped ? 'error' : 'note', change, withVictims(change))),
    warnings.map((problem) => at('warning', problem, withFix(problem))),
    waived.map((finding) => at('note', finding, withReason(finding))),
    notable.map((change) => at('note', change, change.message)),
    old.map((problem) => at('note', problem, withFix(problem))),
  ].flat();
}

export function alertsOf({ cards, problems }: Report): Alert[] {
  const ofRun = problems.map((problem): Located => {
    const { rule, subject, severity, path, line = 1 } = problem;
    return { rule, subject, level: severity, message: withFix(problem), path, line };
  });
  const seen = new Map<string, number>();
  return [...ofRun, ...cards.flatMap(cardAlerts)].map(({ subject, ...alert }) => {
    const path = alert.path?.replaceAll(sep, '/').replace(/^\.\//, '');
    const identity = JSON.stringify([path, alert.rule, subject]);
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return { ...alert, path, fingerprint: createHash('sha256').update(`${identity}${repeat}`).digest('hex') };
  });
}
