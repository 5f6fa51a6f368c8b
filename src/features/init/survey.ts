// What a repository will get from the guard, told before its first pull request.

import { enclosingRepository } from '../../io/paths.js';
import { discoverCards } from '../../sources/discovery/discover.js';
import { GuardError } from '../../util/errors.js';
import { plural, quote } from '../../util/quote.js';
import { readCardHistories } from '../changelog/card-histories.js';
import { replay } from '../changelog/replay.js';
import type { CardChangelog, HistoryStep } from '../changelog/types.js';
import { listingOf } from '../list/listing.js';
import { renderListing } from '../list/render.js';

const MOST_SHOWN = 10;

interface Occasion {
  cwd: string;
  today: string;
  progress(step: string): void;
}

function blockedLine({ name, path }: CardChangelog, { commit, date, changes, problems }: HistoryStep): string {
  const breaks = changes.filter(({ bump, waived }) => bump === 'major' && waived === undefined);
  const [first, ...others] = breaks.length > 0 ? breaks : problems;
  const more = others.length > 0 ? `, and ${others.length} more` : '';
  return `  ${date} ${commit}  ${quote(name ?? path, 100)}  ${first?.message}${more}`;
}

async function describeHistory({ cwd, today, progress }: Occasion): Promise<string> {
  const { config, cards } = await readCardHistories({ cwd, progress });
  const changes = cards
    .map((history) => replay(history, { today, config }))
    .flatMap((card) => card.releases.flatMap(({ steps }) => steps).map((step) => ({ card, step })))
    .filter(({ step }) => step.commit !== undefined && step.event !== 'added');
  const blocked = changes
    .filter(({ step }) => step.problems.length > 0)
    .sort((a, b) => b.step.date.localeCompare(a.step.date));
  if (changes.length === 0) return 'History: no commit has changed a card since it was added';
  const title = `History: ${blocked.length || 'none'} of ${plural(changes.length, 'change')} to these cards would have been blocked`;
  const lines = blocked.slice(0, MOST_SHOWN).map(({ card, step }) => blockedLine(card, step));
  return [title, ...lines, ...(blocked.length > 0 ? ['  `agent-card-guard changelog` tells it in full'] : [])].join(
    '\n',
  );
}

/** The workflow is written whatever happens here, so a fault is told and not thrown. */
const orReason = (lead: string, step: Promise<string>): Promise<string> =>
  step.catch((error: unknown) => {
    if (error instanceof GuardError) return `${lead}. ${error.message}`;
    throw error;
  });

async function describeCards(occasion: Occasion): Promise<string> {
  occasion.progress('Looking for cards');
  const listing = listingOf(await discoverCards(occasion));
  const seen = renderListing({ ...listing, skipped: listing.cards.length > 0 ? [] : listing.skipped });
  if (listing.cards.length === 0) {
    return `${seen}\nThe check fails until there is a card. Name its file in \`cards\`, commit a snapshot, or set the input \`allow-no-cards\``;
  }
  if (!enclosingRepository(occasion.cwd)) return seen.trimEnd();
  return `${seen}\n${await orReason('History was not replayed', describeHistory(occasion))}`;
}

export const describeRepository = (occasion: Occasion): Promise<string> =>
  orReason('The cards could not be listed', describeCards(occasion));
