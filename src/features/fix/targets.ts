// Which cards `deprecate` is meant for.

import { readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { loadRevisions } from '../../core/card/load.js';
import type { Card } from '../../core/card/model.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import { sameText } from '../../sources/discovery/card.js';
import { hasCardName } from '../../sources/discovery/names.js';
import type { DiscoveredCard, LocalOptions } from '../../sources/discovery/types.js';
import { readCardFile } from '../../sources/file.js';
import { GuardError } from '../../util/errors.js';
import { didYouMean } from '../../util/nearest.js';
import { quote, quoteList } from '../../util/quote.js';
import { discoverCards } from '../check/index.js';

export interface Target extends DiscoveredCard {
  card: Card;
}

export interface Targets {
  root: string;
  /** One agent's cards: more than one when its folder has it under several names. */
  targets: Target[];
}

/** The card, or why it cannot be read. */
function read(found: DiscoveredCard): Target | string {
  const [revision] = loadRevisions([{ path: found.path, text: found.text }]);
  if (revision?.card) return { ...found, card: revision.card };
  const fault = revision && 'fault' in revision.parsed ? revision.parsed.fault : undefined;
  return `${quote(found.path)} is not ${fault ? `valid JSON at line ${fault.line}: ${fault.cause}` : 'an agent card'}`;
}

const isTarget = (card: Target | string): card is Target => typeof card !== 'string';

const sameAgent = (a: Target, b: Target): boolean =>
  a === b ||
  (hasCardName(a.path) &&
    hasCardName(b.path) &&
    posix.dirname(a.path) === posix.dirname(b.path) &&
    a.card.name === b.card.name);

const cardsIn = (root: string, folder: string): string[] =>
  readdirSync(join(root, folder))
    .map((name) => posix.join(folder, name))
    .filter((path) => hasCardName(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile());

/** The named card first, then its neighbours that may be twins. It needs no discovery, and so no repository. */
async function namedCards(file: string, cwd: string): Promise<Targets> {
  const named = await readCardFile(file, cwd);
  const folder = realpathSync(dirname(resolve(cwd, file)));
  const root = enclosingRepository(folder) ?? (pathWithin(cwd, folder) === undefined ? folder : cwd);
  const path = pathWithin(root, join(folder, basename(file))) ?? basename(file);
  const first = read({ ...named, path, realPath: path, twins: [] });
  if (!isTarget(first)) throw new GuardError(first);
  // A link has twins beside itself and beside the file that it leads to.
  const places = [path, pathWithin(root, realpathSync(resolve(cwd, file))) ?? path].filter(hasCardName);
  const paths = new Set(places.flatMap((place) => cardsIn(root, posix.dirname(place))));
  paths.delete(path);
  const neighbours = await Promise.all(Array.from(paths, (neighbour) => readCardFile(neighbour, root)));
  const others = neighbours
    .map((card) => read({ ...card, realPath: card.path, twins: [] }))
    .filter(isTarget)
    .filter((other) => other.card.name === first.card.name);
  const isTwin = ({ text }: Target): boolean => sameText(text, first.text);
  const twins = others.filter(isTwin).map((twin) => twin.path);
  return { root, targets: [{ ...first, twins }, ...others.filter((other) => !isTwin(other))] };
}

function unknownSkill(skill: string, targets: Target[]): string {
  const skills = targets.flatMap(({ card }) => [...card.skills.values()]);
  const ids = [...new Set(skills.map(({ id }) => id))];
  const byName = skills.find(({ name }) => name?.toLowerCase() === skill.toLowerCase());
  const hint = didYouMean(byName?.id ?? skill, ids) || (ids.length > 0 ? `. The ids are ${quoteList(ids, 10)}` : '');
  const [sole] = targets;
  return `${sole && targets.length === 1 ? `${quote(sole.path)} has no` : 'No card has a'} skill ${quote(skill)}${hint}`;
}

/** `skill` is absent for the whole agent. */
export async function findTargets(
  skill: string | undefined,
  file: string | undefined,
  options: LocalOptions,
): Promise<Targets> {
  const hasSkill = ({ card }: Target): boolean => skill === undefined || card.skills.has(skill);
  if (file !== undefined) {
    const { root, targets } = await namedCards(file, options.cwd);
    const named = targets.slice(0, 1);
    if (!named.every(hasSkill)) throw new GuardError(unknownSkill(skill ?? '', named));
    return { root, targets: targets.filter(hasSkill) };
  }

  const { root, cards } = await discoverCards(options);
  if (cards.length === 0) throw new GuardError('No agent card was found. Name one with `--card`');
  const loaded = cards.map(read);
  const readable = loaded.filter(isTarget);
  const targets = readable.filter(hasSkill);
  const [first] = targets;
  if (!first) {
    const faults = loaded.filter((card) => typeof card === 'string').slice(0, 5);
    throw new GuardError([...(readable.length > 0 ? [unknownSkill(skill ?? '', readable)] : []), ...faults].join('\n'));
  }
  if (targets.every((other) => sameAgent(first, other))) return { root, targets };
  const several = skill === undefined ? 'There are several cards' : `Several cards have the skill ${quote(skill)}`;
  throw new GuardError(`${several}: ${quoteList(targets.map(({ path }) => path))}. Choose one with \`--card\``);
}
