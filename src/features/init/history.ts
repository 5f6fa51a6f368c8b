// The commits that the check would have blocked.

import { plural, quote } from '../../util/quote.js';
import { readCardHistories } from '../changelog/card-histories.js';
import { replay } from '../changelog/replay.js';
import type { CardChangelog, HistoryStep } from '../changelog/types.js';

const MOST_SHOWN = 10;

function blockedLine({ name, path }: CardChangelog, { commit, date, changes, problems }: HistoryStep): string {
  const breaks = changes.filter(({ bump, waived }) => bump === 'major' && waived === undefined);
  const [first, ...others] = breaks.length > 0 ? breaks : problems;
  const more = others.length > 0 ? `, and ${others.length} more` : '';
  return `  ${date} ${commit}  ${quote(name ?? path, 100)}  ${first?.message}${more}`;
}

export async function describeHistory(cwd: string, today: string, progress: (step: string) => void): Promise<string> {
  const { config, cards } = await readCardHistories({ cwd, progress });
  const changes = cards
    .map((history) => replay(history, { today, config }))
    .flatMap((card) => card.releases.flatMap(({ steps }) => steps).map((step) => ({ card, step })))
    .filter(({ step }) => step.commit !== undefined && step.event !== 'added');
  const blocked = changes
    .filter(({ step }) => step.problems.length > 0)
    .sort((a, b) => b.step.date.localeCompare(a.step.date));
  if (changes.length === 0) return 'History: no commit has changed a card since it was added';
  const title = `History: ${blocked.length} of ${plural(changes.length, 'change')} to these cards would have been blocked`;
  if (blocked.length === 0) return title;
  const lines = blocked.slice(0, MOST_SHOWN).map(({ card, step }) => blockedLine(card, step));
  return [title, ...lines, '  `agent-card-guard changelog` tells it in full'].join('\n');
}
