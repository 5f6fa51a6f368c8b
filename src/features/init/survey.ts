// What a repository will get from the guard, told before its first pull request.

import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { discoverCards } from '../../sources/discovery/discover.js';
import { listingOf } from '../list/listing.js';
import { renderListing } from '../list/render.js';
import { LOCK_PATH } from '../watch/lock-path.js';

export interface AdoptionAdvice {
  text: string;
  hasCards: boolean;
}

const ADOPT = "Next: commit, open a pull request, and make the `agent-card` check required in the branch's rules.";
const ONLY_PINS = 'The check passes with no card here, as the repository has pins.\n\nNext: commit the new files.';
const NOTHING_YET = `With no card and no pin, the check fails with \`no-cards-found\`. Do one of these, and then commit:
  - Name your card's file under \`cards\` in \`.github/agent-card-guard.json\`
  - For an agent that you call, run \`agent-card-guard pin URL\`
  - Give the workflow's step the input \`allow-no-cards: true\``;
const SNAPSHOT_FIRST = `Nothing is guarded until there is a card, so write the snapshot first.\n\n${ADOPT}`;

export async function surveyCards(cwd: string): Promise<AdoptionAdvice> {
  const found = await discoverCards({ cwd });
  const listing = listingOf(found);
  if (listing.cards.length > 0) {
    return { text: `${renderListing({ ...listing, skipped: [] })}\n${ADOPT}`, hasCards: true };
  }
  const withNoPins = listing.unguarded.length > 0 ? SNAPSHOT_FIRST : NOTHING_YET;
  const next = existsSync(join(found.root, LOCK_PATH)) ? ONLY_PINS : withNoPins;
  return { text: `${renderListing(listing)}\n${next}`, hasCards: false };
}
