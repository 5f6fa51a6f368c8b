import { styleText } from 'node:util';
import { plural, printable, quote, quoteList } from '../../util/quote.js';
import { isWebAddress } from '../../util/url.js';
import { checkSentences, checksTitle } from './checks.js';
import { byUrgency, fileOf, groupFindings, runErrors } from './findings.js';
import { oneLine, withoutCommands } from './log-safe.js';
import { toldOnce } from './repeats.js';
import type { CardReport, Change, Finding, Problem, Report } from './types.js';
import { cardVerdict, runVerdict, soleCard } from './verdict.js';

const STYLES = ['bold', 'dim', 'underline', 'red', 'yellow', 'green', 'cyan'] as const;

export type Paint = Record<(typeof STYLES)[number], (text: string) => string>;
type Hue = 'red' | 'yellow' | 'green' | 'cyan' | 'dim';

export const paintFor = (colour: boolean): Paint =>
  Object.fromEntries(
    STYLES.map((style) => [
      style,
      (text: string) => (colour ? styleText(style, text, { validateStream: false }) : text),
    ]),
  ) as Paint;

interface Row {
  place: string;
  label: string;
  hue: Hue;
  message: string;
  rule: string;
  /** Sentences below the message. */
  details: string[];
}

function placeOf(path: string, line?: number, column?: number): string {
  // No editor opens a URL at a line. The card's heading has the URL, and its first line stands for the whole.
  if (isWebAddress(path)) return column ? `line ${line}:${column}` : line && line > 1 ? `line ${line}` : '';
  return [printable(path), line, line && column].filter(Boolean).join(':');
}

function detailsOf(finding: Change | Problem, { language }: CardReport): string[] {
  const { file, baseFile, baseLine } = finding;
  const details = [
    file && !language ? `In ${quote(file)}` : '',
    baseFile ? `Was at ${quote(`${baseFile}:${baseLine}`)}` : '',
  ];
  if (finding.waived !== undefined) details.push(`Reason: ${quote(finding.waived, 500)}`);
  else if ('bump' in finding) details.push(finding.breaks ? `Breaks ${finding.breaks}` : '');
  // An error's fix is among the steps to pass.
  else if (finding.fix && finding.severity === 'warning' && !finding.old) details.push(finding.fix);
  return details.filter(Boolean);
}

function cardRows(card: CardReport): Row[] {
  const { breaking, errors, waived, warnings, notable, compatible, old } = groupFindings(card);
  const row = (label: string, hue: Hue, finding: Change | Problem, message = finding.message): Row => ({
    place: placeOf(fileOf(card, finding), finding.line, (finding as Finding & Partial<Problem>).column),
    label,
    hue,
    message,
    rule: finding.rule,
    details: detailsOf(finding, card),
  });
  return [
    breaking.map((change) => row('breaking', 'red', change)),
    errors.map((problem) => row('error', 'red', problem)),
    waived.map((finding) => row('waived', 'cyan', finding)),
    warnings.map((problem) => row('warning', 'yellow', problem)),
    notable.map((change) => row(change.bump, 'cyan', change, `Worth a look: ${change.message}`)),
    compatible.map((change) => row(change.bump, 'green', change)),
    old.map((problem) => row('warning', 'dim', problem, `${problem.message} (not new)`)),
  ].flat();
}

const showRow = ({ place, label, hue, message, rule, details }: Row, paint: Paint): string =>
  [
    `  ${paint[hue](label.padEnd(8))}  ${place && `${paint.dim(place)}  `}${oneLine(message)}  ${paint.dim(`[${rule}]`)}`,
    ...details.map((detail) => `            ${oneLine(detail)}`),
  ].join('\n');

export const showVerdict = (passed: boolean, verdict: string, paint: Paint): string =>
  `${passed ? paint.green('✔') : paint.red('✖')} ${paint.bold(oneLine(verdict))}`;

export const titled = (title: string, items: string[], paint: Paint): string =>
  items.length > 0 ? [paint.bold(title), ...items.map((item) => `  - ${oneLine(item)}`)].join('\n') : '';

const paragraphs = (...texts: (string | string[])[]): string => texts.flat().filter(Boolean).join('\n\n');

/** `shown` is the card less the findings that are told elsewhere. */
function showCard(card: CardReport, shown: CardReport, report: Report, paint: Paint): string {
  const { path, name, language, movedFrom, twins, consumers = [], notes = [] } = shown;
  const remarks = [
    ...(movedFrom && card.status === 'moved' ? [`Moved from ${quote(movedFrom)}`] : []),
    ...(twins?.length ? [`The same in ${quoteList(twins)}`] : []),
    ...notes,
  ];
  const verdict = cardVerdict(card, report);
  // Beside an error of the run, a tick would be taken for the outcome.
  const heading =
    card.passed && runErrors(report).length > 0 ? `· ${oneLine(verdict)}` : showVerdict(card.passed, verdict, paint);
  const start = language ? placeOf(path, card.line) : printable(path);
  const affected = consumers.map(
    ({ name, broken, reasons }) => `${quote(name)} ${broken ? 'breaks' : 'has to prepare'}: ${reasons.join('; ')}`,
  );
  const steps = card.toPass.map((step) => {
    const place = (step.line || step.file) && placeOf(fileOf(card, step), step.line);
    return place ? `${step.text} (${place})` : step.text;
  });
  return paragraphs(
    [
      name || language ? `${heading}  ${paint.dim(start)}` : heading,
      ...remarks.map((remark) => `  ${oneLine(remark)}`),
      ...cardRows(shown).map((row) => showRow(row, paint)),
    ].join('\n'),
    titled('Affected consumers:', affected, paint),
    titled('To pass:', steps, paint),
  );
}

/** The report for a terminal or a CI log. */
export function renderText(report: Report, { colour }: { colour: boolean }): string {
  const paint = paintFor(colour);
  const problems = report.problems.map(({ path, line, severity, message, rule, fix, waived }) => {
    const place = path ? placeOf(path, line) : '';
    if (waived !== undefined)
      return showRow(
        { place, label: 'waived', hue: 'cyan', message, rule, details: [`Reason: ${quote(waived, 500)}`] },
        paint,
      );
    const hue = severity === 'error' ? 'red' : 'yellow';
    return showRow({ place, label: severity, hue, message, rule, details: fix ? [fix] : [] }, paint);
  });
  const skipped = report.skipped.map(({ path, reason }) => `${quote(path)}: ${reason}`);
  const cards = byUrgency(report.cards);
  const shown = toldOnce(cards);
  const text = paragraphs(
    report.notes.map((note) => paint.dim(oneLine(note))).join('\n'),
    titled('Config changes:', report.configChanges, paint),
    titled(`Skipped ${plural(skipped.length, 'file')}:`, skipped, paint),
    cards.map((card) => showCard(card, shown(card), report, paint)),
    titled(`${checksTitle(report)}:`, checkSentences(report), paint),
    [soleCard(report) ? '' : showVerdict(report.passed, runVerdict(report), paint), ...problems]
      .filter(Boolean)
      .join('\n'),
  );
  return withoutCommands(`${text}\n`);
}
