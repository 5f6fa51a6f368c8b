// Which cards `deprecate` is meant for.

import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { basename, dirname, join, posix, resolve } from 'node:path';
import { loadRevisions } from '../../core/card/load.js';
import { idOf } from '../../core/card/loaded.js';
import type { Card } from '../../core/card/model.js';
import { enclosingRepository, pathWithin } from '../../io/paths.js';
import { sameText } from '../../sources/discovery/card.js';
import { hasCardName } from '../../sources/discovery/names.js';
import type { DiscoveredCard, LocalOptions } from '../../sources/discovery/types.js';
import { readCardFile } from '../../sources/file.js';
import { isCode, isYaml, splitFragment } from '../../sources/formats.js';
import { GuardError } from '../../util/errors.js';
import { sameJson } from '../../util/json.js';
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

export const asGlob = (path: string): string => path.replace(/[\\*?[\]{}()!+@|]/g, '\\$&');

/** The card, or why it cannot be read. */
function read(found: DiscoveredCard): Target | string {
  const [revision] = loadRevisions([{ path: found.path, text: found.text }]);
  if (revision?.card) return { ...found, card: revision.card };
  const fault = revision && 'fault' in revision.parsed ? revision.parsed.fault : undefined;
  return `${quote(found.path)} is not ${fault ? `valid JSON at line ${fault.line}: ${fault.cause}` : 'an agent card'}`;
}

const isTarget = (card: Target | string): card is Target => typeof card !== 'string';

const isCopy = (a: Card, b: Card): boolean => sameJson([...a.skills.keys()].sort(), [...b.skills.keys()].sort());

const sameAgent = (a: Target, b: Target): boolean =>
  a === b ||
  // Copies of one agent in code would otherwise come to disagree.
  (Boolean(a.map ?? b.map) && a.card.name !== undefined && a.card.name === b.card.name && isCopy(a.card, b.card)) ||
  (hasCardName(a.path) &&
    hasCardName(b.path) &&
    posix.dirname(a.path) === posix.dirname(b.path) &&
    a.card.name === b.card.name);

const cardsIn = (root: string, folder: string): string[] =>
  readdirSync(join(root, folder))
    .map((name) => posix.join(folder, name))
    .filter((path) => hasCardName(path) && statSync(join(root, path), { throwIfNoEntry: false })?.isFile());

/** The folder that paths count from, and the file's path in it. */
function placeOf(file: string, cwd: string): { root: string; path: string } {
  const folder = realpathSync(dirname(resolve(cwd, file)));
  const root = enclosingRepository(folder) ?? (pathWithin(cwd, folder) === undefined ? folder : cwd);
  return { root, path: pathWithin(root, join(folder, basename(file))) ?? basename(file) };
}

/** The cards of a file in code or YAML. `part` is what follows `#`: an agent's name, or a pointer into the file. */
async function cardsInSource(file: string, part: string | undefined, options: LocalOptions): Promise<Targets> {
  const { root, path } = placeOf(file, options.cwd);
  const pointer = part?.startsWith('/') ? `#${part}` : '';
  const cardsWith = async (alsoCards: string[]): Promise<Target[]> => {
    const { cards } = await discoverCards({ cwd: root, configFile: options.configFile, alsoCards });
    const all = cards.map(read).filter(isTarget);
    const inFile = all.filter((card) => card.path === path);
    return inFile.length > 0 ? inFile : all.filter(({ map }) => map?.texts.has(path));
  };
  // The config may point inside the file, and naming all of it would undo that.
  const known = pointer ? [] : await cardsWith([]);
  const found = known.length > 0 ? known : await cardsWith([asGlob(path) + pointer]);
  if (found.length === 0) throw new GuardError(`No agent card can be read from ${quote(path)}`);
  const targets = found.filter((one) => !part || one.card.name === part || one.id === `${path}#${part}`);
  if (targets.length > 0) return { root, targets };
  throw new GuardError(`${quote(path)} has no card ${quote(part ?? '')}. It has ${quoteList(found.map(idOf))}`);
}

/** The named card first, then its neighbours that may be twins. It needs no discovery, and so no repository. */
async function namedCards(file: string, cwd: string): Promise<Targets> {
  const named = await readCardFile(file, cwd);
  const { root, path } = placeOf(file, cwd);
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

export function unknownSkill(skill: string, targets: Target[]): string {
  const skills = targets.flatMap(({ card }) => [...card.skills.values()]);
  const ids = [...new Set(skills.map(({ id }) => id))];
  const byName = skills.find(({ name }) => name?.toLowerCase() === skill.toLowerCase());
  const hint = didYouMean(byName?.id ?? skill, ids) || (ids.length > 0 ? `. The ids are ${quoteList(ids, 10)}` : '');
  const [sole] = targets;
  return `${sole && targets.length === 1 ? `${quote(idOf(sole))} has no` : 'No card has a'} skill ${quote(skill)}${hint}`;
}

const hasSkill = (skill: string | undefined) => (target: Target) =>
  skill === undefined || target.card.skills.has(skill);

/** The cards with the skill, which must be one agent's. */
function oneAgent(skill: string | undefined, loaded: (Target | string)[]): Target[] {
  const readable = loaded.filter(isTarget);
  const targets = readable.filter(hasSkill(skill));
  const [first] = targets;
  if (!first) {
    const faults = loaded.filter((card) => typeof card === 'string').slice(0, 5);
    throw new GuardError([...(readable.length > 0 ? [unknownSkill(skill ?? '', readable)] : []), ...faults].join('\n'));
  }
  if (targets.every((other) => sameAgent(first, other))) return targets;
  const several = skill === undefined ? 'There are several cards' : `Several cards have the skill ${quote(skill)}`;
  throw new GuardError(`${several}: ${quoteList(targets.map(idOf))}. Choose one with \`--card\``);
}

/** `skill` is absent for the whole agent. `card` is a file, or `file#name`. */
export async function findTargets(
  skill: string | undefined,
  card: string | undefined,
  options: LocalOptions,
): Promise<Targets> {
  if (card === undefined) {
    const { root, cards } = await discoverCards(options);
    if (cards.length === 0) throw new GuardError('No agent card was found. Name one with `--card`');
    return { root, targets: oneAgent(skill, cards.map(read)) };
  }
  const exists = (path: string): boolean => existsSync(resolve(options.cwd, path));
  const { path: file, fragment: part } = exists(card) ? { path: card } : splitFragment(card);
  if (exists(file) && (isCode(file) || isYaml(file) || part !== undefined)) {
    const { root, targets } = await cardsInSource(file, part, options);
    return { root, targets: oneAgent(skill, targets) };
  }
  const { root, targets } = await namedCards(file, options.cwd);
  const named = targets.slice(0, 1);
  if (!named.every(hasSkill(skill))) throw new GuardError(unknownSkill(skill ?? '', named));
  return { root, targets: targets.filter(hasSkill(skill)) };
}
