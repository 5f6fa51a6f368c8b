// Turns judged findings into the report's, with their lines.

import { compact, toPointer } from '../../util/json.js';
import type { LoadedCard } from '../card/loaded.js';
import { positionsIn } from '../card/loaded.js';
import type { JudgedChange, JudgedProblem } from '../policy/levels.js';
import type { Found } from '../rules/findings.js';
import type { Change, Finding, Problem, Step } from './types.js';

export interface Judged {
  changes: JudgedChange[];
  problems: JudgedProblem[];
  /** The problems whose fixes make the card pass. */
  steps: JudgedProblem[];
}

const ORDER = ['major', 'error', 'minor', 'warning', 'patch'];

export function locateFindings(
  { changes, problems, steps }: Judged,
  { base, head }: { base?: LoadedCard; head?: LoadedCard },
): { changes: Change[]; problems: Problem[]; toPass: Step[] } {
  const all: Found[] = [...changes, ...problems, ...steps];
  const card = (head ?? base) as LoadedCard;
  const inCard = positionsIn(
    card,
    all.map(({ at }) => at),
  );
  const inBase =
    base &&
    positionsIn(
      base,
      all.flatMap(({ was }) => (was ? [was] : [])),
    );
  const place = ({ at, was, file, skill }: Found): Omit<Finding, 'rule' | 'subject' | 'message'> => {
    const [now, before] = [inCard(at), was && inBase?.(was)];
    return {
      pointer: toPointer(was ?? at),
      line: now.line,
      baseLine: before?.line,
      file: card.map ? now.file : file,
      baseFile: base?.map && before?.file,
      skill,
    };
  };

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
  const toStep = ({ fix, message, at, was, position, remedy, file }: JudgedProblem): Step => {
    const written = was || file || !head ? undefined : { ...inCard(at), ...position };
    return compact({ text: fix ?? message, file: card.map && written?.file, line: written?.line, remedy });
  };

  return {
    changes: changes.map(toChange).sort((a, b) => ORDER.indexOf(a.bump) - ORDER.indexOf(b.bump)),
    problems: problems.map(toProblem).sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)),
    toPass: steps.map(toStep),
  };
}
