import { safeJson } from '../core/report/log-safe.js';
import { listingOf } from '../features/list/listing.js';
import { renderListing } from '../features/list/render.js';
import { discoverCards } from '../sources/discovery/discover.js';
import { defineCommand, EXIT } from './command.js';
import { CARDS, CONFIG } from './options.js';
import { print, withProgress } from './output.js';

export default defineCommand({
  operands: [],
  about: [
    'Shows what the guard sees in the working tree: each card, in a file or in code, with the parts that cannot be read; the agents whose cards cannot be read at all; and the files that were skipped. In JSON, each card is printed as it was read.',
  ],
  options: {
    cards: CARDS,
    format: { choices: ['text', 'json'], help: 'How to print the list' },
    config: CONFIG,
  },
  examples: ['', '--format json'],
  async run({ cards, format, config }) {
    const found = await withProgress((progress) => {
      progress('Looking for cards');
      return discoverCards({ cwd: process.cwd(), configFile: config, cards });
    });
    const listing = listingOf(found);
    print(format === 'json' ? safeJson(listing) : renderListing(listing));
    return EXIT.passed;
  },
});
