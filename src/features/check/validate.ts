import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { idOf } from '../../core/card/loaded.js';
import { checkAll } from '../../core/check-all.js';
import type { Report } from '../../core/report/types.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import { policyOnDisk } from '../../sources/config.js';
import type { TreeCard } from '../../sources/discovery/card.js';
import { differingCopies } from '../../sources/discovery/copies.js';
import { refuseEmpty } from '../../sources/discovery/named.js';
import { brokenLink, disagreementsAmong, noCardsFound, syntaxProblem } from '../../sources/discovery/placement.js';
import { notGuarded } from '../../sources/discovery/unguarded.js';
import { readCardsInFile } from '../../sources/file.js';
import { LOCK_PATH } from '../watch/lock-path.js';
import { discoverCards } from './index.js';
import { placeOf } from './place.js';
import type { Checked, CheckedTree, ValidateOptions } from './types.js';

function validate(
  cards: (TreeCard & { twins?: string[] })[],
  settings: Pick<Checked, 'config'> & { today: string },
  found?: Pick<Report, 'skipped' | 'problems'>,
): Report {
  const disagreements = [disagreementsAmong(cards), differingCopies(cards)];
  const inputs = cards.map((card) => ({
    head: card,
    twins: card.twins?.length ? card.twins : undefined,
    placement: disagreements.flatMap((find) => find(card)),
  }));
  return checkAll(inputs, settings, found);
}

async function validateDiscovered(options: ValidateOptions): Promise<CheckedTree> {
  const found = await discoverCards(options);
  const { root, config, cards, skipped, brokenLinks, unguarded, syntaxErrors } = found;
  refuseEmpty(found.emptyEntries);
  const mayHaveNone = options.allowNoCards || existsSync(join(root, LOCK_PATH));
  const problems = [
    ...brokenLinks.filter(({ named }) => named).map(brokenLink),
    ...syntaxErrors.map(syntaxProblem),
    ...(cards.length > 0 || mayHaveNone ? [] : [noCardsFound(found)]),
    ...unguarded.map(notGuarded),
  ];
  const report = validate(cards, { today: options.today, config }, { skipped, problems });
  const texts = new Map(
    cards.map((card) => [
      idOf(card),
      { head: card.text, cards: { head: card }, realPath: card.realPath === card.path ? undefined : card.realPath },
    ]),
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
    [...given].map(async ([path, file]) =>
      (await readCardsInFile(file, cwd)).map((card) => (card.map ? card : { ...card, path })),
    ),
  );
  const cards = [...read.flat(), ...loaded].map((card) => ({ files: {}, ...card, realPath: card.path }));
  const report = validate(cards, { today, config });
  for (const card of report.cards) card.path = given.get(card.path) ?? card.path;
  const texts = new Map(cards.map(({ path, text }) => [given.get(path) ?? path, { head: text }]));
  return { report, texts, config, ...placeOf(top, options), root: cwd };
}
