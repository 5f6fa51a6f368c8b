import { oneLine } from '../../core/report/log-safe.js';
import { prose } from '../../core/report/markdown/text.js';
import { paintFor } from '../../core/report/text.js';
import { cardName } from '../../core/report/verdict.js';
import { cardSummary, closingNotes, type Note, type NotesPassage, passagesOf, releaseTitle } from './notes.js';
import type { Changelog } from './types.js';

const HUES = { breaking: 'red', minor: 'green', patch: 'green', waived: 'cyan', error: 'yellow', note: 'dim' } as const;

const joined = (separator: string, parts: (string | undefined)[]): string => parts.filter(Boolean).join(separator);

export function changelogText(changelog: Changelog, { colour }: { colour: boolean }): string {
  const paint = paintFor(colour);
  const passage = ({ heading, alarm, notes }: NotesPassage): string => {
    const indent = heading ? '    ' : '  ';
    return joined('\n', [
      heading && `  ${oneLine(heading)}`,
      alarm && `${indent}${paint.red(paint.bold(`✖ ${oneLine(alarm)}`))}`,
      ...notes.map(({ label, text }) => `${indent}${paint[HUES[label]](label.padEnd(8))}  ${oneLine(text)}`),
    ]);
  };
  const blocks = changelog.cards.flatMap((card) => [
    `${paint.bold(paint.underline(cardName(card)))}\n${cardSummary(card)}`,
    ...card.releases.map((release) =>
      joined('\n', [paint.bold(releaseTitle(release)), ...passagesOf(release).map(passage)]),
    ),
  ]);
  return `${[...blocks, ...closingNotes(changelog)].join('\n\n')}\n`;
}

const LABELS: Record<Note['label'], string> = {
  breaking: '**Breaking:** ',
  minor: 'Minor: ',
  patch: 'Patch: ',
  waived: 'Waived: ',
  error: 'Error: ',
  note: '',
};

const markdownPassage = ({ heading, alarm, notes }: NotesPassage): string =>
  joined('\n\n', [
    heading && prose(heading),
    alarm && `> ❌ **${prose(alarm)}**`,
    notes.map(({ label, text }) => `- ${LABELS[label]}${prose(text)}`).join('\n'),
  ]);

export function changelogMarkdown(changelog: Changelog): string {
  const blocks = changelog.cards.flatMap((card) => [
    `# ${prose(cardName(card))}`,
    prose(cardSummary(card)),
    ...card.releases.flatMap((release) => [
      `## ${prose(releaseTitle(release))}`,
      ...passagesOf(release).map(markdownPassage),
    ]),
  ]);
  return `${[...blocks, ...closingNotes(changelog).map(prose)].join('\n\n')}\n`;
}
