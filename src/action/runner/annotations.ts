import { type AnnotationProperties, error, notice, warning } from '@actions/core';
import type { CardTexts } from '../../repo/types.js';
import type { CardReport, Report } from '../../report/types.js';
import { plural } from '../../text/quote.js';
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

export const withFix = ({ message, fix }: { message: string; fix?: string }): string =>
  fix ? `${message}. ${fix}.` : `${message}.`;

function cardAnnotations(card: CardReport, texts: CardTexts = {}): Annotation[] {
  const file = texts.built ? undefined : (texts.realPath ?? card.path);
  const at = (line: number): AnnotationProperties => ({
    file,
    startLine: card.status === 'removed' ? undefined : line,
  });
  const problems = card.problems.filter(({ old, waived, severity }) => !waived && (!old || severity === 'error'));
  const breaks = card.changes.filter(({ bump, waived }) => bump === 'major' && !waived);
  return [
    ...problems.map((problem) => ({
      level: problem.severity,
      title: problem.rule,
      message: withFix(problem),
      ...at(problem.line),
      startColumn: problem.column,
    })),
    ...breaks.map((change) => ({
      level: card.passed ? ('notice' as const) : ('warning' as const),
      title: change.rule,
      message: `Breaking change: ${change.message}.`,
      ...at(change.line),
    })),
  ];
}

/** With `blocks` off errors are shown as warnings, since the step passes. */
export function annotateReport(report: Report, texts: Map<string, CardTexts>, blocks: boolean): void {
  const all: Annotation[] = [
    ...report.problems.map((problem) => ({
      level: problem.severity,
      title: problem.rule,
      message: withFix(problem),
      file: problem.path,
      startLine: problem.line,
    })),
    ...report.cards.flatMap((card) => cardAnnotations(card, texts.get(card.path))),
  ];
  const of = (level: AnnotationLevel): Annotation[] => all.filter((annotation) => annotation.level === level);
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
