import { readdirSync, readFileSync } from 'node:fs';
import { fromMarkdown } from 'mdast-util-from-markdown';

export const PAGES = [
  'README.md',
  'CHANGELOG.md',
  ...readdirSync('docs').flatMap((name) => (name.endsWith('.md') ? `docs/${name}` : [])),
];

const descendants = (node) => [node, ...(node.children ?? []).flatMap(descendants)];

export const nodesOf = (page, type) =>
  descendants(fromMarkdown(readFileSync(page, 'utf8'))).filter((node) => node.type === type);

/** The manual's code blocks in the given languages. */
export const blocks = (...languages) =>
  PAGES.flatMap((page) =>
    nodesOf(page, 'code')
      .filter(({ lang }) => languages.includes(lang))
      .map(({ value, position }) => ({ place: `${page}:${position.start.line}`, code: value })),
  );
