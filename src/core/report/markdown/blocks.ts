import type { Outline, OutlineEntry, Rank, Section } from './outline.js';
import { html } from './text.js';

/** Past this many, a list's entries give way to the first entries of other lists. */
const FAIR_SHARE = 20;

export const blocks = (...children: (Outline | Outline[])[]): Section => ({
  open: '',
  children: children.flat(),
  between: '\n\n',
  close: '',
});

export const entries = (rank: Rank, texts: readonly string[]): OutlineEntry[] =>
  texts.map((text, index) => ({ text, rank: index < FAIR_SHARE || rank === 'folded' ? rank : 'overflow' }));

export const lines = (open: string, children: OutlineEntry[]): Section => ({
  open,
  children,
  between: '\n',
  close: '',
});

export const list = (title: string, rank: Rank, items: readonly string[]): Section =>
  lines(
    title && `**${title}**\n`,
    entries(
      rank,
      items.map((item) => `- ${item}`),
    ),
  );

/** `summary` is a sentence of a report. */
export const fold = (summary: string, ...children: Outline[]): Section => ({
  ...blocks(children),
  open: `<details><summary>${html(summary)}</summary>\n\n`,
  close: '\n\n</details>',
});

export const mark = (passed: boolean): string => (passed ? '✅' : '❌');
