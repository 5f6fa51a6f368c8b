import { printable } from '../../util/quote.js';
import { idOf } from '../card/loaded.js';
import { byUrgency, runErrors } from './findings.js';
import { oneLine } from './log-safe.js';
import { renderText } from './text.js';
import type { Report } from './types.js';
import { runVerdict } from './verdict.js';

const NAME = 'agent-card-guard';

/** For text with no control character. `#` is escaped so that a log never holds `##[`. */
const escapeXml = (text: string): string =>
  text.replace(/[&<>"'#]/g, (character) => `&#${character.charCodeAt(0)};`).replace(/[\ufffe\uffff]/g, '\ufffd');

const testcase = (name: string, content: string): string =>
  `    <testcase classname="${NAME}" name="${escapeXml(printable(name))}">\n      ${content}\n    </testcase>\n`;

function outcome(part: Report): string {
  const details = escapeXml(renderText(part, { colour: false }));
  if (part.passed) return `<system-out>${details}</system-out>`;
  return `<failure message="${escapeXml(oneLine(runVerdict(part)))}">${details}</failure>`;
}

/** JUnit XML: a test for each card, and one for the run when there is more to say. */
export function renderJunit(report: Report): string {
  const { cards, skipped, problems, configChanges } = report;
  const bare: Report = { ...report, cards: [], skipped: [], problems: [], configChanges: [], notes: [] };
  const parts = byUrgency(cards).map((card): [string, Report] => [
    idOf(card),
    { ...bare, cards: [card], passed: card.passed },
  ]);
  if (cards.length === 0 || problems.length > 0 || configChanges.length > 0) {
    parts.unshift(['run', { ...report, cards: [], skipped: [], passed: runErrors(report).length === 0 }]);
  }
  const tests = [
    ...parts.map(([name, part]) => testcase(name, outcome(part))),
    ...skipped.map(({ path, reason }) => testcase(path, `<skipped message="${escapeXml(oneLine(reason))}"/>`)),
  ];
  const failures = parts.filter(([, { passed }]) => !passed).length;
  const counts = `name="${NAME}" tests="${tests.length}" failures="${failures}" errors="0"`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<testsuites ${counts}>
  <testsuite ${counts} skipped="${skipped.length}">
${tests.join('')}  </testsuite>
</testsuites>
`;
}
