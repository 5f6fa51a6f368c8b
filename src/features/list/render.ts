import { snapshotCommand } from '../../sources/discovery/unguarded.js';
import { plural, printable, quote, quoteList } from '../../util/quote.js';
import type { CardListing, ListedCard } from './types.js';

const LANGUAGES: Record<ListedCard['language'], string> = {
  json: 'JSON',
  yaml: 'YAML',
  python: 'Python',
  typescript: 'TypeScript',
  javascript: 'JavaScript',
  go: 'Go',
  java: 'Java',
  csharp: 'C#',
};

const HOW_TO_GUARD = [
  "  To guard one, run its command in the repository's top folder, with what starts the agent on $PORT as COMMAND, and",
  '  commit the snapshot. Run it in CI too, without `--update`: nothing else sees the agent drift from its snapshot.',
];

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
    `  ${printable(path)}:${line}  ${title.filter(Boolean).join(' ')}, ${count}, in ${LANGUAGES[language]}`,
    ...(unread.length > 0 ? [`    Unread, as only a run can tell: ${quoteList(unread, 8)}`] : []),
  ];
}

const section = (title: string, lines: string[]): string[] => (lines.length > 0 ? [[title, ...lines].join('\n')] : []);

export function renderListing({ cards, unguarded, skipped }: CardListing): string {
  const sections = [
    ...(cards.length > 0
      ? section(`Guarded: ${plural(cards.length, 'card')}`, cards.flatMap(cardLines))
      : ['No agent card was found']),
    ...section(`Not guarded: ${plural(unguarded.length, 'agent')}`, [
      ...unguarded.flatMap((agent) => [
        `  ${printable(agent.path)}:${agent.line}  ${agent.reason}`,
        `    ${printable(snapshotCommand(agent))}`,
      ]),
      ...(unguarded.length > 0 ? HOW_TO_GUARD : []),
    ]),
    ...section(
      `Skipped: ${plural(skipped.length, 'file')}`,
      skipped.map(({ path, reason }) => `  ${printable(path)}  ${reason}`),
    ),
  ];
  return `${sections.join('\n\n')}\n`;
}
