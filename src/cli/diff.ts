import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import { checkAll } from '../core/check-all.js';
import { enclosingRepository, pathWithin } from '../io/paths.js';
import { loadArguments } from './card-arguments.js';
import { defineCommand } from './command.js';
import { diffConfig } from './diff-config.js';
import { CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { FORMAT, printReport } from './print-report.js';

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
    const [base, head] = (await loadArguments(sources)) as [LoadedCard, LoadedCard];
    // The config's overrides and waivers name a card by its path from the top folder.
    const path = (existsSync(head.path) && pathWithin(root, resolve(head.path))) || head.path;
    const report = checkAll([{ path, base, head }], { today, config, title: values.title }, { notes });
    const cards = report.cards.map((checked) => ({ ...checked, path: head.path }));
    return printReport({ ...report, cards }, values.format);
  },
});
