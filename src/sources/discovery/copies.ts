// One agent's card in two places, such as its code and a JSON file.
import { loadCard } from '../../core/card/load.js';
import { repoRules } from '../../core/rules/repository.js';
import { groupBy } from '../../util/collections.js';
import { quote, quoteList } from '../../util/quote.js';
import { isInCode, type TreeCard } from './card.js';
import { homeOf } from './names.js';
import type { Placement } from './placement.js';

/** Samples reuse a name from folder to folder, so a name alone tells only when just a file and some code have it. */
export function copiesAmong(cards: TreeCard[]): (card: TreeCard) => TreeCard[] {
  const byName = groupBy(cards.some(({ map }) => map) ? cards : [], ({ name }) => name);
  return (card) => {
    const namesakes = byName.get(card.name) ?? [];
    const isOnlyOne = (one: TreeCard): boolean =>
      namesakes.every((other) => isInCode(other) !== isInCode(one) || homeOf(other.path) === homeOf(one.path));
    return namesakes.filter((other) => {
      if (other.path === card.path || !(card.map || other.map)) return false;
      const [own, its] = [homeOf(card.path), homeOf(other.path)];
      if (isInCode(card) && isInCode(other)) return own === its;
      return own.startsWith(its) || its.startsWith(own) || (isOnlyOne(card) && isOnlyOne(other));
    });
  };
}

/** What `card` is known to offer and `other` is known to lack. */
function lackedBy(other: TreeCard, card: TreeCard): string[] {
  const [own, its] = [card, other].map(({ text, path }) => loadCard(text, path));
  if (!own || !its) return [];
  const unread = other.map?.unread.map(({ path }) => path.join('/')) ?? [];
  const mayHave = (pattern: RegExp): boolean => unread.some((path) => path === '' || pattern.test(path));
  const skills = mayHave(/^skills(\/\d+(\/id)?)?$/) ? [] : [...own.skills.values()].filter(({ idPath }) => idPath);
  const flags = [...own.flags].filter(([, { value, path }]) => value && !unread.includes(path.join('/')));
  return [
    ...skills.flatMap(({ id }) => (its.skills.has(id) ? [] : id)),
    ...(mayHave(/^capabilities$/) ? [] : flags).flatMap(([name]) => (its.flags.get(name)?.value ? [] : name)),
  ];
}

/** Warns once for each two copies whose skills or flags differ. */
export function differingCopies(cards: TreeCard[]): (card: TreeCard) => Placement {
  const copiesOf = copiesAmong(cards);
  const done = new Set<TreeCard>();
  return (card) => {
    done.add(card);
    return copiesOf(card).flatMap((other) => {
      const differences = done.has(other) ? [] : [...lackedBy(other, card), ...lackedBy(card, other)];
      if (differences.length === 0) return [];
      return {
        rule: repoRules['copies-disagree'],
        subject: other.path,
        message: `This agent has a card in ${quote(other.path)} too, and only one of them offers ${quoteList(differences)}`,
        fix: 'Make the same edit in both, or have the code load the file',
      };
    });
  };
}
