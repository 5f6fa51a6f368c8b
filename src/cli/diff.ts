import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import type { LoadedCard } from '../core/card/loaded.js';
import { checkAll } from '../core/check-all.js';
import { enclosingRepository, pathWithin } from '../io/paths.js';
import { diffConfig } from '../sources/diff-config.js';
import { loadArguments } from './card-arguments.js';
import { defineCommand } from './command.js';
import { CONFIG, TITLE, TODAY, todayFrom } from './options.js';
import { FORMAT, printReport } from './print-report.js';

/** Two cards are a pair whatever they hold. Files with several are paired as `check` pairs them. */
async function pairGiven(olds: LoadedCard[], nexts: LoadedCard[]): Promise<{ base?: LoadedCard; head?: LoadedCard }[]> {
  if (olds.length === 1 && nexts.length === 1) return [{ base: olds[0], head: nexts[0] }];
  return (await import('../sources/discovery/pairing.js')).pairLoaded(olds, nexts);
}

export default defineCommand({
  operands: ['OLD', 'NEW'],
  about: [
    'Compares two cards: does a client written against OLD still work against NEW? It fails if NEW has a new error, or lacks the version bump or the deprecation that its changes need.',
    "Each card is a file (JSON, YAML or source code), REF:path, a URL, or - for standard input. FILE#NAME picks one agent of a file. The repository's config applies, but its waivers only when --config names it.",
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
    const [olds = [], nexts = []] = await loadArguments(sources);
    const pairs = await pairGiven(olds, nexts);
    const inputs = pairs.map(({ base, head }) => {
      const { path, map } = (head ?? base) as LoadedCard;
      // The config's overrides and waivers name a card by its path from the top folder.
      return { base, head, path: (!map && existsSync(path) && pathWithin(root, resolve(path))) || path };
    });
    const report = checkAll(inputs, { today, config, title: values.title }, { notes });
    const cards = report.cards.map((checked) => ({ ...checked, path: nexts[0]?.path ?? checked.path }));
    return printReport({ ...report, cards }, values.format);
  },
});
