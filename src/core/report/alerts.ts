import { createHash } from 'node:crypto';
import { sep } from 'node:path';
import { checkNotes } from './checks.js';
import { fileOf, groupFindings, lacksBump, withFix, withReason, withVictims } from './findings.js';
import type { CardReport, Finding, Problem, Report, Severity } from './types.js';
import { cardName } from './verdict.js';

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

type Located = Omit<Alert, 'fingerprint'> & { subject: string; card?: string };

/** Compatible changes are left out, but for those worth a look: a scanner would show each as a fault to mend. */
function cardAlerts(card: CardReport, sharesFiles: boolean): Located[] {
  const groups = groupFindings(card);
  const { breaking, errors, waived, warnings, notable, old } = groups;
  const at = (level: Alert['level'], finding: Finding & Pick<Problem, 'column'>, message: string): Located => {
    const { rule, subject, line, column, waived } = finding;
    const told = sharesFiles && card.id ? `${cardName(card)}: ${message}` : message;
    return { rule, subject, card: card.id, level, message: told, path: fileOf(card, finding), line, column, waived };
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

export function alertsOf(report: Report): Alert[] {
  const { cards, problems } = report;
  // Cards in source may be read from the same lines.
  const sharesFiles = cards.filter(({ id }) => id).length > 1;
  const ofRun = problems.map((problem): Located => {
    const { rule, subject, severity, path, line = 1, waived } = problem;
    if (waived !== undefined) return { rule, subject, level: 'note', message: withReason(problem), path, line, waived };
    return { rule, subject, level: severity, message: withFix(problem), path, line };
  });
  const seen = new Map<string, number>();
  const all: Located[] = [
    ...ofRun,
    ...cards.flatMap((card) => cardAlerts(card, sharesFiles)),
    ...checkNotes(report, cards[0]?.path),
  ];
  return all.map(({ subject, card, ...alert }) => {
    const path = alert.path?.replaceAll(sep, '/').replace(/^\.\//, '');
    const identity = JSON.stringify([card ?? path, alert.rule, subject]);
    const repeat = seen.get(identity) ?? 0;
    seen.set(identity, repeat + 1);
    return { ...alert, path, fingerprint: createHash('sha256').update(`${identity}${repeat}`).digest('hex') };
  });
}
