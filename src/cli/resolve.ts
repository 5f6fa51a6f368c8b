import { loadCard } from '../core/card/load.js';
import { safeJson } from '../core/report/log-safe.js';
import { type Indexed, indexCards } from '../features/resolve/card-index.js';
import { type CardQuery, choose } from '../features/resolve/resolve.js';
import { isRange } from '../features/resolve/versions.js';
import { SHALLOW } from '../sources/history/read.js';
import { printable, quote } from '../util/quote.js';
import { defineCommand, EXIT, UsageError } from './command.js';
import { CONFIG, TODAY } from './options.js';
import { print, warn, withProgress } from './output.js';

/** A name may hold `@` itself, so the longest reading that names a card wins. */
function readQuery(text: string, entries: Indexed[]): CardQuery {
  const at = text.lastIndexOf('@');
  if (at <= 0 || entries.some(({ name }) => name === text)) return { name: text };
  const [name, range] = [text.slice(0, at), text.slice(at + 1)];
  return isRange(range) || entries.some((entry) => entry.name === name) ? { name, range } : { name: text };
}

/** History keeps an agent's old versions usable, so say when the agent or the skill is now retiring or gone. */
function caveatOn({ name, skill }: CardQuery, entries: Indexed[]): string | undefined {
  const current = entries.filter((entry) => entry.current && entry.name === name);
  if (current.length === 0) return `No card in the working tree is named ${quote(name)} any more`;
  const choice = choose(current, { name, skill });
  if ('card' in choice) return undefined;
  const [newest] = choice.nearest;
  if (newest && skill !== undefined && !loadCard(newest.entry.text, name)?.skills.has(skill)) {
    const version = newest.version === undefined ? '' : `, ${quote(newest.version)},`;
    return `The newest version${version} no longer has the skill ${quote(skill)}`;
  }
  return `The working tree's own version is passed over. ${newest?.reason}`;
}

export default defineCommand({
  operands: ['NAME[@RANGE]'],
  about: [
    'Finds the highest version of the agent NAME, in the working tree or its git history, in which neither the card nor the skill is deprecated. It prints the name, the version and where the card is, as the REF:path that `diff` and `git show` take.',
    'RANGE is an npm range, such as ^1.2 or ">=1.4 <3". With no match it exits 1 and says what came nearest.',
  ],
  options: {
    skill: { value: 'ID', help: 'A skill that the version must offer' },
    format: { choices: ['text', 'json'], help: 'Print where the card is, or the card itself' },
    config: CONFIG,
    today: { ...TODAY, help: 'Accepted as by the other commands; what is deprecated is passed over on any day' },
  },
  examples: ['billing-agent', "'billing-agent@^1.2' --skill refund", "'Billing Agent@2' --format json"],
  async run({ skill, format, config }, [text = '']) {
    if (text.trim() === '') throw new UsageError('NAME is empty');
    const { entries, unreadable, cutShort } = await withProgress((progress) =>
      indexCards({ cwd: process.cwd(), configFile: config, progress }),
    );
    for (const { path, reason } of unreadable) warn(`Left out ${quote(path)}. ${reason}`);
    if (cutShort) warn(SHALLOW);
    const query = { ...readQuery(text, entries), skill };
    const choice = choose(entries, query);
    if (!('card' in choice)) {
      const misses = choice.nearest.map(({ entry, reason }) => `\n  ${reason}, at ${quote(entry.place, 500)}`);
      warn(`${choice.message}${misses.length > 0 ? '. Nearest:' : ''}${misses.join('')}`);
      return cutShort ? EXIT.couldNotCheck : EXIT.failed;
    }
    const { card, entry } = choice;
    const caveat = caveatOn(query, entries);
    if (caveat) warn(`Warning: ${caveat}`);
    const found = [card.name, card.version?.value].filter(Boolean).join('@');
    print(format === 'json' ? safeJson(card.document) : `${printable(found)}  ${printable(entry.place)}\n`);
    return EXIT.passed;
  },
});
