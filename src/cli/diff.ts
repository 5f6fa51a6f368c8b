import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { checkAll } from '../check-all.js';
import { enclosingRepository, pathWithin } from '../repo/read-file.js';
import type { LoadedCard } from '../repo/types.js';
import { defineCommand } from './command.js';
import { diffConfig } from './diff-config.js';
import { CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { FORMAT, printReport } from './print-report.js';
import { readCards } from './read-card.js';

export default defineCommand({
  operands: ['OLD', 'NEW'],
  about: [
    'Compares two cards: does a client written against OLD still work against NEW? It fails if NEW has a new error, or lacks the version bump or the deprecation that its changes need.',
    "Each card is a file, REF:path, a URL, or - for standard input. The repository's config applies, but its waivers only when --config names it.",
  ],
  options: { format: FORMAT, title: TITLE, config: CONFIG, today: TODAY },
  examples: [
    'old.json new.json',
    'v1.4.2:agent-card.json agent-card.json --format markdown',
    'https://agent.example.com/.well-known/agent-card.json -',
  ],
  async run(values, sources) {
    const today = todayFrom(values.today);
    const cwd = process.cwd();
    const root = enclosingRepository(cwd) ?? cwd;
    const { config, notes } = await diffConfig(values.config, cwd, root);
    const [base, head] = (await readCards(sources)) as [LoadedCard, LoadedCard];
    // The config's overrides and waivers name a card by its path from the top folder.
    const path = (existsSync(head.path) && pathWithin(root, resolve(head.path))) || head.path;
    const card = { path, base: base.text, head: head.text, files: { base: base.files, head: head.files } };
    try {
      const report = checkAll([card], { today, config, title: values.title }, { notes });
      const cards = report.cards.map((checked) => ({ ...checked, path: head.path }));
      return printReport({ ...report, cards }, values.format, sources);
    } catch (error) {
      // Both sides went by one path. If OLD is the one past a limit, this refuses it by its own.
      checkAll([{ path: base.path, head: base.text, files: { head: base.files } }], { today });
      throw error;
    }
  },
});
