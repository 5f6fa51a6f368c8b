// What `fix` and `deprecate` tell the user.
import { idOf } from '../core/card/loaded.js';
import { oneLine } from '../core/report/log-safe.js';
import { paintFor, showVerdict, titled } from '../core/report/text.js';
import type { CardReport, Remedy, Step } from '../core/report/types.js';
import { type EditOutcome, type Editor, remedyKey } from '../features/fix/editor.js';
import { quote, quoteList } from '../util/quote.js';
import type { Option } from './command.js';
import { print, wantsColour } from './output.js';

export const DRY_RUN = { help: 'Print the diff and write nothing' } as const satisfies Option;

/** A heading and its items, as sentences. With no items it is left out. */
export type SummarySection = [heading: string, items: string[]];

function describe(remedy: Remedy, replacedBy: string | undefined): string {
  if (remedy.kind === 'set-version') return `version set to ${quote(remedy.version)}`;
  const what = 'skill' in remedy && remedy.skill !== undefined ? `skill ${quote(remedy.skill)}` : 'the card';
  const successor = replacedBy === undefined ? '' : `, replaced by ${quote(replacedBy)}`;
  return `${what} ${remedy.kind === 'deprecate' ? '' : 'put back as '}deprecated, with its sunset on ${remedy.sunset}${successor}`;
}

export const changedHeading = (files: string[], dryRun: boolean): string =>
  `${dryRun ? 'Would change' : 'Changed'} ${quoteList(files)}:`;

export const changesOf = ({ outcomes }: Editor, dryRun: boolean): SummarySection[] =>
  Array.from(outcomes.values(), ({ files, done, signed, snapshot, replacedBy }) => [
    changedHeading(files, dryRun),
    [
      ...Array.from(done.values(), (remedy) => describe(remedy, replacedBy)),
      ...(signed ? ['its `signatures` no longer verify: sign the card again'] : []),
      ...(snapshot ? ['it is a snapshot: make the same change in the agent, or `verify` will fail'] : []),
    ],
  ]);

/** Each step with its line, and with what kept us from taking it. */
export function stepsLeft(card: CardReport, steps: Step[], outcome: EditOutcome | undefined): SummarySection {
  const items = steps.map(({ text, file, line, remedy }) => {
    const reason = remedy && outcome?.refused.get(remedyKey(remedy));
    const place = file === undefined ? `line ${line}` : quote(`${file}:${line}`, 500);
    return `${text}${line ? ` (${place})` : ''}${reason ? `. ${reason}` : ''}`;
  });
  return [`Left for you to do in ${quote(idOf(card))}:`, items];
}

/** Prints the diff of what is not saved, the sections, and a last line. */
export async function printSummary(
  editor: Editor,
  sections: SummarySection[],
  last?: { passed: boolean; text: string },
): Promise<void> {
  const paint = paintFor(wantsColour());
  const diff = editor.drafts.pending.size > 0 ? (await import('./edit-diff.js')).showDiff(editor, paint) : '';
  const lists = sections
    .filter(([, items]) => items.length > 0)
    .map(([heading, items]) => `${titled(oneLine(heading), items, paint)}\n`);
  const verdict = last && `${showVerdict(last.passed, last.text, paint)}\n`;
  print([diff, ...lists, verdict].filter(Boolean).join('\n'));
}
