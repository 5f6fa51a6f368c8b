import type { LoadedCard } from '../core/card/loaded.js';
import { sourceOf } from '../sources/source.js';
import { UsageError } from './command.js';
import { withProgress } from './output.js';

/** A card from a file, `REF:path`, a URL, or `-` for standard input. */
export const loadArgument = (argument: string): Promise<LoadedCard> =>
  withProgress((progress) => sourceOf(argument, process.cwd()).load(progress));

/** The cards that each argument holds. */
export async function loadArguments(list: readonly string[]): Promise<LoadedCard[][]> {
  if (list.indexOf('-') !== list.lastIndexOf('-')) throw new UsageError('Only one card can come from `-`');
  const cards: LoadedCard[][] = [];
  for (const argument of list)
    cards.push((await sourceOf(argument, process.cwd()).loadAll?.()) ?? [await loadArgument(argument)]);
  return cards;
}
