// Problems with where a card is, rather than with what it says.
import { posix } from 'node:path';
import { sameMeaning } from '../../core/changes/same-meaning.js';
import type { CardInput } from '../../core/input.js';
import type { RunProblem } from '../../core/report/types.js';
import { runProblem } from '../../core/rules/findings.js';
import { repoRules } from '../../core/rules/repository.js';
import type { Sides } from '../../io/trees/change.js';
import { groupBy } from '../../util/collections.js';
import { quote } from '../../util/quote.js';
import { sameText, type TreeCard, twinFolder } from './card.js';
import type { Survey } from './inventory.js';
import { wellKnownName } from './names.js';
import type { Group } from './twins.js';

export type Placement = NonNullable<CardInput['placement']>;

const WHO_LOOKS = new Map([
  ['.well-known/agent.json', 'clients of A2A 0.2 and earlier look'],
  ['.well-known/agent-card.json', 'clients of A2A 0.3 and later look'],
]);

/** `headPaths` holds every card of the head. */
export function lostNames({ head, twins, formerPaths }: Group, headPaths: ReadonlySet<string>): Placement {
  if (!head) return [];
  const kept = new Set([head.path, ...twins].map(wellKnownName));
  return [...new Set(formerPaths)].flatMap((path) => {
    const name = wellKnownName(path);
    if (!name || kept.has(name) || headPaths.has(path)) return [];
    const who = WHO_LOOKS.get(name) ?? 'clients may look';
    return {
      rule: repoRules['well-known-name-lost'],
      subject: name,
      message: `${quote(path)} is gone, and ${who} for the card at ${quote(`/${name}`)}`,
      fix: `Keep a copy or a link at ${quote(path)}, or see that the server still answers there`,
    };
  });
}

/** Warns once for each two cards in a folder that say different things. */
export function disagreementsAmong(cards: TreeCard[]): (card: TreeCard) => Placement {
  const byFolder = groupBy(cards, twinFolder);
  const done = new Set<TreeCard>();
  return (card) => {
    done.add(card);
    const other = byFolder
      .get(twinFolder(card))
      ?.find((twin) => !done.has(twin) && !sameText(twin.text, card.text) && !sameMeaning(twin.text, card.text));
    if (!other) return [];
    const [own, its] = [card, other].map(({ path }) => quote(posix.basename(path)));
    return [
      {
        rule: repoRules['twins-disagree'],
        subject: posix.basename(other.path),
        message: `${own} and ${its} are in one folder and disagree, so what a client sees depends on which it reads`,
        fix: 'Make the same edit in both, or make one a link to the other',
      },
    ];
  };
}

/** A submodule that has moved to another commit is a changed path that is a file on neither side. */
export function unreadSubmodules({ head: card }: Group, { base, head }: Sides): Placement {
  const isMoved = (path: string): boolean =>
    head.listing.changes.has(path) && !head.listing.get(path) && !base.listing.get(path);
  const folders = (card?.unresolved ?? []).flatMap((path) =>
    Array.from(path.matchAll(/\//g), ({ index }) => path.slice(0, index)),
  );
  return [...new Set(folders)].filter(isMoved).map((submodule) => ({
    rule: repoRules['submodule-not-read'],
    subject: submodule,
    message: `The submodule ${quote(submodule)} changed, and the card's schemas in it were not compared`,
    fix: 'Review their changes by hand, or commit the schemas to this repository',
  }));
}

export const noLongerGuarded = ({ path }: TreeCard): Placement[number] => ({
  rule: repoRules['card-no-longer-guarded'],
  subject: 'path',
  message: `The card is now at ${quote(path)}, where later changes to it will not be checked`,
  fix: `Add ${quote(path)} to \`cards\``,
});

export const brokenLink = ({ path, fault }: Survey['brokenLinks'][number]): RunProblem =>
  runProblem(repoRules['card-link-broken'], {
    subject: path,
    path,
    message: `${quote(path)} is a symbolic link that ${fault}`,
    fix: 'Point it at a committed file by a relative path, or commit the card itself',
  });

export const noCardsFound = (): RunProblem =>
  runProblem(repoRules['no-cards-found'], {
    subject: 'cards',
    message: 'No agent card was found, so nothing is guarded',
    fix: 'Name the card in `cards`, or use `card-command` for a card that lives in code',
  });
