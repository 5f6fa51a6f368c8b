import { resolve } from 'node:path';
import { checkAll } from '../../core/check-all.js';
import type { Report } from '../../core/report/types.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import { policyOnDisk } from '../../sources/config.js';
import type { TreeCard } from '../../sources/discovery/card.js';
import { brokenLink, disagreementsAmong, noCardsFound } from '../../sources/discovery/placement.js';
import { readCardFile } from '../../sources/file.js';
import { placeOf } from './place.js';
import type { Checked, CheckedTree, ValidateOptions } from './types.js';

function validate(
  cards: (TreeCard & { twins?: string[] })[],
  settings: Pick<Checked, 'config'> & { today: string },
  found?: Pick<Report, 'skipped' | 'problems'>,
): Report {
  const disagreements = disagreementsAmong(cards);
  const inputs = cards.map((card) => ({
    head: card,
    twins: card.twins?.length ? card.twins : undefined,
    placement: disagreements(card),
  }));
  return checkAll(inputs, settings, found);
}

async function validateDiscovered(options: ValidateOptions): Promise<CheckedTree> {
  const { root, config, cards, skipped, brokenLinks } = await (
    await import('../../sources/discovery/discover.js')
  ).discoverCards(options);
  const problems = [
    ...brokenLinks.filter(({ named }) => named).map(brokenLink),
    ...(cards.length > 0 ? [] : [noCardsFound()]),
  ];
  const report = validate(cards, { today: options.today, config }, { skipped, problems });
  const texts = new Map(
    cards.map(({ path, text, realPath }) => [path, { head: text, realPath: realPath === path ? undefined : realPath }]),
  );
  return { report, texts, config, ...placeOf(root, options) };
}

export async function validateCards(options: ValidateOptions): Promise<CheckedTree> {
  const { cwd, today, files = [], loaded = [] } = options;
  if (files.length + loaded.length === 0) return validateDiscovered(options);
  const top = enclosingRepository(cwd) ?? cwd;
  const { config } = policyOnDisk(top, options);
  // The config knows a card by its path from the top folder, and the user by the path that they gave.
  const given = new Map(files.map((file) => [pathWithin(top, resolve(cwd, file)) || file, file]));
  const read = await Promise.all(
    [...given].map(async ([path, file]) => ({ ...(await readCardFile(file, cwd)), path })),
  );
  const cards = [...read, ...loaded].map((card) => ({ files: {}, ...card, realPath: card.path }));
  const report = validate(cards, { today, config });
  for (const card of report.cards) card.path = given.get(card.path) ?? card.path;
  const texts = new Map(cards.map(({ path, text }) => [given.get(path) ?? path, { head: text }]));
  return { report, texts, config, ...placeOf(top, options), root: cwd };
}
