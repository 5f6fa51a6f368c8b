// What a failing card's review comments are about, before any is given a place.
import { isOf } from '../../core/policy/catalogue.js';
import {
  groupFindings,
  lacksBump,
  skillsToRestore,
  versionToSet,
  withFix,
  withVictims,
} from '../../core/report/findings.js';
import type { CardReport, Finding, Remedy, Step } from '../../core/report/types.js';

export interface Topic extends Partial<Pick<Finding, 'file' | 'line' | 'baseFile' | 'baseLine'>> {
  /** The same on the next push, wherever its lines have moved. */
  name: string;
  sentences: string[];
  remedies: Remedy[];
}

function mends({ remedy, file, line }: Step, finding: Finding): boolean {
  if (remedy?.kind === 'set-version') return finding.pointer === '/version';
  if (remedy?.kind === 'restore-skill') return finding.skill === remedy.skill;
  if (remedy?.kind === 'restore-card') return true;
  return finding.line === line && (file === undefined || finding.file === file);
}

/** The mechanical steps with the findings that they mend, then the other errors, then the breaks that lack a bump. */
export function topicsOf(card: CardReport, mostSteps: number): Topic[] {
  const groups = groupFindings(card);
  // With its skills back, the version may be right as it is.
  const versionStays = skillsToRestore(card).length > 0 && versionToSet(card) === undefined;
  const errors = groups.errors.filter((problem) => !(versionStays && isOf('version-not-bumped')(problem)));
  const breaks = lacksBump({ ...groups, errors }) ? groups.breaking : [];
  const mended = new Set<Finding>();
  const steps = card.toPass.flatMap(({ remedy, ...step }) => (remedy ? [{ ...step, remedy }] : []));
  const mechanical = steps.slice(0, mostSteps).map((step) => {
    const reasons = errors.filter((error) => mends(step, error));
    for (const finding of reasons) mended.add(finding);
    if (step.remedy.kind.startsWith('restore'))
      for (const change of breaks) if (mends(step, change)) mended.add(change);
    return {
      name: `${step.remedy.kind} ${'skill' in step.remedy ? step.remedy.skill : ''}`,
      sentences: [[...reasons.map(({ message }) => message), `${step.text}.`].join('. ')],
      remedies: [step.remedy],
      file: card.language && (step.line === undefined ? reasons[0]?.file : step.file),
      line: step.line ?? reasons[0]?.line,
      baseFile: reasons[0]?.baseFile,
      baseLine: reasons[0]?.baseLine,
    };
  });
  const plain = (finding: Finding, sentence: string): Topic[] => {
    const { rule, subject, file, line, baseFile, baseLine } = finding;
    return mended.has(finding)
      ? []
      : [{ name: `${rule} ${subject}`, sentences: [`${sentence}.`], remedies: [], file, line, baseFile, baseLine }];
  };
  return [
    ...mechanical,
    ...errors.flatMap((error) => plain(error, withFix(error))),
    ...breaks.flatMap((change) => plain(change, withVictims(change))),
  ];
}
