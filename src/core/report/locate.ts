// Turns judged findings into the report's, with their lines.

import { capitalised } from '../../util/capitalise.js';
import { compact, toPointer } from '../../util/json.js';
import { quote } from '../../util/quote.js';
import type { LoadedCard } from '../card/loaded.js';
import { positionsIn } from '../card/loaded.js';
import type { StatedVersion } from '../input.js';
import type { JudgedChange, JudgedProblem } from '../policy/levels.js';
import { ruleHas } from '../rules/define.js';
import type { Found } from '../rules/findings.js';
import { inLanguage, type WrittenVersion } from './language.js';
import type { Change, Finding, Problem, Step } from './types.js';

export interface Judged {
  changes: JudgedChange[];
  problems: JudgedProblem[];
  /** The problems whose fixes make the card pass. */
  steps: JudgedProblem[];
  /** Where the head's version is, when that is not the card. */
  statedVersion?: StatedVersion;
}

const ORDER = ['major', 'error', 'minor', 'warning', 'patch'];

function writtenVersion({ map }: LoadedCard): WrittenVersion | undefined {
  const origin = map?.origins.get('/version');
  const text = origin && map?.texts.get(origin.file);
  return origin && text !== undefined ? { origin, text } : undefined;
}

/** Makes the function that words a problem's fix for the file that it is in, and leads a version's problem there. */
function adviser(card: LoadedCard, stated: StatedVersion | undefined): (problem: JudgedProblem) => JudgedProblem {
  if (!card.map && !stated) return (problem) => problem;
  const version = stated ?? writtenVersion(card);
  return (problem) => {
    const fix = problem.fix && inLanguage(problem.fix, card.map?.language, version);
    if (!stated || !ruleHas(problem.rule, 'version')) return { ...problem, fix };
    const { file, line, column } = stated.origin;
    // A JSON card's lines count in the card alone, and its own version is not the one to set.
    if (!card.map) return { ...problem, fix: fix && `In ${quote(file)}: ${fix}`, remedy: undefined };
    return { ...problem, fix, position: { file, line, column } };
  };
}

export function locateFindings(
  { changes, problems, steps, statedVersion }: Judged,
  { base, head }: { base?: LoadedCard; head?: LoadedCard },
): { changes: Change[]; problems: Problem[]; toPass: Step[] } {
  const all: Found[] = [...changes, ...problems, ...steps];
  const card = (head ?? base) as LoadedCard;
  const inCard = positionsIn(
    card,
    all.map(({ at }) => at),
  );
  const gone = all.map(({ was }) => was).filter((was) => was !== undefined);
  const inBase = base && gone.length > 0 ? positionsIn(base, gone) : undefined;
  const place = ({ at, was, file, skill }: Found): Omit<Finding, 'rule' | 'subject' | 'message'> => {
    const now = inCard(at);
    const before = was && inBase?.(was);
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
    const message = `${capitalised(where)}: ${what}`;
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
    const here = { ...inCard(at), ...position };
    const written = was || file || !head ? undefined : here;
    // A deleted card has no line to show, but its steps still name the file to edit.
    const source = written ?? (!head ? here : was && base?.map ? inBase?.(was) : undefined);
    return compact({ text: fix ?? message, file: card.map && source?.file, line: written?.line, remedy });
  };

  const advise = adviser(card, statedVersion);
  return {
    changes: changes.map(toChange).sort((a, b) => ORDER.indexOf(a.bump) - ORDER.indexOf(b.bump)),
    problems: problems
      .map(advise)
      .map(toProblem)
      .sort((a, b) => ORDER.indexOf(a.severity) - ORDER.indexOf(b.severity)),
    toPass: steps.map(advise).map(toStep),
  };
}
