import { snapshotCommand } from '../../sources/discovery/unguarded.js';
import { plural, printable, quote, quoteList } from '../../util/quote.js';
import type { CardListing, ListedCard } from './types.js';

function cardLines({
  path,
  line,
  language,
  name,
  card: { version, skills, capabilities },
  unread,
}: ListedCard): string[] {
  const offered = [skills, capabilities].find(Array.isArray)?.length ?? 0;
  const count = unread.includes('/skills') ? `${plural(offered, 'skill')} or more` : plural(offered, 'skill');
  const title = [
    name === undefined ? 'An unnamed agent' : quote(name, 100),
    typeof version === 'string' && quote(version, 60),
  ];
  return [
    `  ${printable(path)}:${line}  ${title.filter(Boolean).join(' ')}, ${count}, in ${language}`,
    ...(unread.length > 0 ? [`    Unread: ${quoteList(unread, 8)}`] : []),
  ];
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [[title, ...lines].join('\n')] : []);

export function renderListing({ cards, unguarded, skipped }: CardListing): string {
  const sections = [
    ...(cards.length > 0
      ? section(`Guarded: ${plural(cards.length, 'card')}`, cards.flatMap(cardLines))
      : ['No agent card was found']),
    ...section(
      `Not guarded: ${plural(unguarded.length, 'agent')}. Commit the snapshot that the command writes, where COMMAND starts the agent`,
      unguarded.flatMap((agent) => [
        `  ${printable(agent.path)}:${agent.line}  ${agent.reason}`,
        `    ${printable(snapshotCommand(agent))}`,
      ]),
    ),
    ...section(
      `Skipped: ${plural(skipped.length, 'file')}`,
      skipped.map(({ path, reason }) => `  ${printable(path)}  ${reason}`),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}
