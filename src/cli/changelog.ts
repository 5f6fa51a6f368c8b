import { safeJson } from '../core/report/log-safe.js';
import { readCardHistories } from '../features/changelog/card-histories.js';
import { changelogMarkdown, changelogText } from '../features/changelog/render.js';
import { replay } from '../features/changelog/replay.js';
import type { Changelog } from '../features/changelog/types.js';
import { plural, quote } from '../util/quote.js';
import { defineCommand, EXIT } from './command.js';
import { CONFIG, TODAY, todayFrom } from './options.js';
import { print, wantsColour, withProgress } from './output.js';

const RENDERERS = {
  text: (changelog: Changelog) => changelogText(changelog, { colour: wantsColour() }),
  json: safeJson,
  markdown: changelogMarkdown,
};

export default defineCommand({
  operands: ['[FILE]'],
  about: [
    "Replays a card's git history, across moves, into release notes by version, and marks each release that broke clients without the bump. With no FILE, it does so for all the cards that it finds. FILE may be a path that is gone.",
    'Each commit is judged as a check would have judged it on its own day, and a merged branch counts as one. What it finds does not fail it. It needs the whole history, not a shallow clone.',
  ],
  options: {
    format: { choices: ['text', 'json', 'markdown'], help: 'How to print the notes' },
    config: CONFIG,
    today: { ...TODAY, help: 'The day that uncommitted changes are judged on (default: today in UTC)' },
  },
  examples: ['', '.well-known/agent-card.json --format markdown > CHANGELOG.md'],
  async run(values, [file]) {
    const today = todayFrom(values.today);
    const changelog = await withProgress(async (progress) => {
      const options = { cwd: process.cwd(), configFile: values.config, file, progress };
      const { config, cards, deleted } = await readCardHistories(options);
      const replayed = cards.map((history) => {
        progress(`Replaying ${plural(history.snapshots.length, 'revision')} of ${quote(history.path)}`);
        return replay(history, { today, config });
      });
      return { cards: replayed, deleted };
    });
    print(RENDERERS[values.format](changelog));
    return EXIT.passed;
  },
});
