// Turns judged findings into the report's, with their lines.
import { locate } from '../card/positions.js';
import { compact, type Path, toPointer } from '../json.js';
import type { JudgedChange, JudgedProblem } from '../policy/judge.js';
import type { Found } from '../rules/findings.js';
import type { Change, Finding, Problem, Step } from './types.js';

export interface Judged {
  changes: JudgedChange[];
  problems: JudgedProblem[];
  /** The problems whose fixes make the card pass. */
  steps: JudgedProblem[];
}

const ORDER = ['major', 'error', 'minor', 'warning', 'patch'];

function liner(text: string | undefined, paths: Path[]): (path: Path) => number {
  return text === undefined || paths.length === 0 ? () => 1 : locate(text, paths);
}

export function locateFindings(
  { changes, problems, steps }: Judged,
  texts: { base?: string; head?: string },
): { changes: Change[]; problems: Problem[]; toPass: Step[] } {
  const all: Found[] = [...changes, ...problems, ...steps];
  const lineOf = liner(
    texts.head ?? texts.base,
    all.map(({ at }) => at),
  );
  const baseLineOf = liner(
    texts.base,
    all.flatMap(({ was }) => (was ? [was] : [])),
  );
  const place = ({
    at,
    was,
    file,
    skill,
  }: Found): Pick<Finding, 'pointer' | 'line' | 'baseLine' | 'file' | 'skill'> => ({
    pointer: toPointer(was ?? at),
    line: lineOf(at),
    baseLine: was && baseLineOf(was),
    file,
    skill,
  });

  const toChange = (change: JudgedChange): Change => {
    const { rule, bump, subject, where, what, breaks, example, notable, skills, waived } = change;
    const message = `${where.charAt(0).toUpperCase()}${where.slice(1)}: ${what}`;
    return compact({
      rule: rule.id,
      bump,
      subject,
      message,
      ...place(change),
      where,
      what,
      breaks: rule.level === 'major' ? breaks : undefined,
      example,
      notable: notable || undefined,
      skills: change.skill === undefined ? undefined : skills,
      waived,
    });
  };
  const toProblem = (problem: JudgedProblem): Problem => {
    const { rule, severity, subject, message, fix, old, position, waived } = problem;
    return compact({
      rule: rule.id,
      severity,
      subject,
      message,
      ...place(problem),
      ...position,
      fix,
      old: old || undefined,
      waived,
    });
  };
  const toStep = ({ fix, message, at, was, position, remedy, file }: JudgedProblem): Step =>
    compact({
      text: fix ?? message,
      line: was || file || texts.head === undefined ? undefined : (position?.line ?? lineOf(at)),
      remedy,
    });

  return {
    changes: changes.map(toChange).sort((a, b) => ORDER.indexOf(a.bump) - ORDER.indexOf(b.bump)),
    problems: problems.map(toProblem).sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)),
    toPass: steps.map(toStep),
  };
}
