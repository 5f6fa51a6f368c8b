import { type AnnotationProperties, error, notice, warning } from '@actions/core';
import { idOf } from '../../core/card/loaded.js';
import { groupFindings, lacksBump, withFix, withVictims } from '../../core/report/findings.js';
import type { CardReport, Problem, Report, RunProblem } from '../../core/report/types.js';
import type { CardTexts } from '../../features/check/types.js';
import { plural } from '../../util/quote.js';
import { writtenAt } from '../lines/written.js';
import { inert } from './log.js';

/** The runner keeps ten of each level from a step, and cuts a message at 4,096 characters. */
const MOST_PER_LEVEL = 10;
const MOST_CHARACTERS = 4000;

const EMIT = { error, warning, notice };
type AnnotationLevel = keyof typeof EMIT;

interface Annotation extends AnnotationProperties {
  level: AnnotationLevel;
  message: string;
}

export function annotate({ level, message, file, ...properties }: Annotation): void {
  const text = inert(message);
  // Such a path would have to be altered to be safe, and would then name no file.
  const place = file === undefined || file.includes('##[') ? { title: properties.title } : { ...properties, file };
  EMIT[level](text.length > MOST_CHARACTERS ? `${text.slice(0, MOST_CHARACTERS)}…` : text, place);
}

const ofProblem = (problem: Problem | RunProblem): Annotation => ({
  level: problem.severity,
  title: problem.rule,
  message: `${withFix(problem)}.`,
});

function cardAnnotations(card: CardReport, texts: CardTexts = {}): Annotation[] {
  const at = ({ file, line, column }: Pick<Problem, 'file' | 'line' | 'column'>): AnnotationProperties => ({
    file: writtenAt(card, texts, file),
    // A removed card's lines count in the base, where no annotation can go.
    ...(card.status !== 'removed' && { startLine: line, startColumn: column }),
  });
  const groups = groupFindings(card);
  const level: AnnotationLevel = lacksBump(groups) ? 'warning' : 'notice';
  return [
    ...[...groups.errors, ...groups.warnings].map((problem) => ({ ...ofProblem(problem), ...at(problem) })),
    ...groups.breaking.map((change) => ({
      level,
      title: change.rule,
      message: `${withVictims(change)}.`,
      ...at(change),
    })),
  ];
}

/** With `blocks` off errors are shown as warnings, since the step passes. */
export function annotateReport(report: Report, texts: Map<string, CardTexts>, blocks: boolean): void {
  const all: Annotation[] = [
    ...report.problems.map((problem) => ({ ...ofProblem(problem), file: problem.path, startLine: problem.line })),
    ...report.cards.flatMap((card) => cardAnnotations(card, texts.get(idOf(card)))),
  ];
  // Cards that share a skill or a version share its findings.
  const distinct = [...new Map(all.map((annotation) => [JSON.stringify(annotation), annotation])).values()];
  const of = (level: AnnotationLevel): Annotation[] => distinct.filter((annotation) => annotation.level === level);
  const levels = {
    error: blocks ? of('error') : [],
    warning: blocks ? of('warning') : [...of('error'), ...of('warning')],
    notice: of('notice'),
  };
  for (const [level, annotations] of Object.entries(levels) as [AnnotationLevel, Annotation[]][]) {
    const shown = annotations.length > MOST_PER_LEVEL ? annotations.slice(0, MOST_PER_LEVEL - 1) : annotations;
    for (const annotation of shown) annotate({ ...annotation, level });
    const left = annotations.length - shown.length;
    if (left > 0) annotate({ level, message: `${plural(left, `more ${level}`)}: see the job summary or the log.` });
  }
}
