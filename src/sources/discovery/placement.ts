// Problems with where a card is, rather than with what it says.

import { posix } from 'node:path';
import { sameMeaning } from '../../core/changes/same-meaning.js';
import type { CardInput } from '../../core/input.js';
import type { RunProblem } from '../../core/report/types.js';
import { runProblem } from '../../core/rules/findings.js';
import { placementChanges, repoRules } from '../../core/rules/repository.js';
import type { Sides } from '../../io/trees/change.js';
import { capitalised } from '../../util/capitalise.js';
import { groupBy } from '../../util/collections.js';
import { quote, quoteList } from '../../util/quote.js';
import { isInCode, sameText, type TreeCard, twinFolder } from './card.js';
import type { Holdings } from './holdings.js';
import type { HiddenCard, Survey } from './inventory.js';
import { foldersAbove, wellKnownName } from './names.js';
import type { Group } from './twins.js';
import { snapshotCommand } from './unguarded.js';

export type Placement = NonNullable<CardInput['placement']>;

const WHO_LOOKS = new Map([
  ['.well-known/agent.json', 'clients of A2A 0.2 and earlier'],
  ['.well-known/agent-card.json', 'clients of A2A 0.3 and later'],
]);

/** `headPaths` holds every card of the head. An SDK serves its card under these names wherever that is kept. */
export function lostNames({ head, twins, formerPaths }: Group, headPaths: ReadonlySet<string>): Placement {
  if (!head || isInCode(head)) return [];
  const kept = new Set([head.path, ...twins].map(wellKnownName));
  return [...new Set(formerPaths)].flatMap((path) => {
    const name = wellKnownName(path);
    const who = WHO_LOOKS.get(name?.toLowerCase() ?? '') ?? 'clients that look there';
    if (!name || kept.has(name) || headPaths.has(path)) return [];
    return {
      rule: placementChanges['well-known-name-lost'],
      subject: name,
      where: `the name ${quote(`/${name}`)}`,
      what: `${quote(path)} is gone; keep a copy or a link there`,
      breaks: `${who}, which get a 404`,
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
  const folders = (card?.unresolved ?? []).flatMap(foldersAbove);
  return [...new Set(folders)].filter(isMoved).map((submodule) => ({
    rule: repoRules['submodule-not-read'],
    subject: submodule,
    message: `The submodule ${quote(submodule)} changed, and the card's schemas in it were not compared`,
    fix: 'Commit the schemas to this repository, or review their changes and waive this',
  }));
}

export const noLongerGuarded = ({ path, stray = '' }: TreeCard): Placement[number] => ({
  rule: repoRules['card-no-longer-guarded'],
  subject: 'path',
  message: `Later changes to the card in ${quote(path)} would not be checked. ${capitalised(stray)}`,
  fix: `Add ${quote(path)} to \`cards\` in the config`,
});

export const hiddenBySyntax = ({ at, cause }: HiddenCard): Placement[number] & { message: string; fix: string } => ({
  rule: repoRules['source-syntax-error'],
  subject: at.file,
  message: `${quote(at.file)} cannot be read at line ${at.line}, column ${at.column}: ${cause}, which hides a card`,
  fix: 'Correct the syntax. If it is valid, spell it another way, or waive this',
  position: at,
});

/** The same, where no card is known to be behind it. */
export function syntaxProblem(hidden: HiddenCard): RunProblem {
  const { subject, message, fix } = hiddenBySyntax(hidden);
  return runProblem(repoRules['source-syntax-error'], {
    subject,
    message,
    fix,
    path: hidden.at.file,
    line: hidden.at.line,
  });
}

export const brokenLink = ({ path, fault }: Survey['brokenLinks'][number]): RunProblem =>
  runProblem(repoRules['card-link-broken'], {
    subject: path,
    path,
    message: `${quote(path)} is a symbolic link that ${fault}`,
    fix: 'Point it at a committed file by a relative path, or commit the card itself',
  });

export function noCardsFound({ skipped, unguarded }: Pick<Holdings, 'skipped' | 'unguarded'>): RunProblem {
  const [agent] = unguarded;
  const seen = [
    agent && `The card cannot be read from ${quoteList(unguarded.map(({ path }) => path))}`,
    skipped[0] && `Skipped ${quoteList(skipped.map(({ path }) => path))}; \`agent-card-guard list\` says why`,
  ].flatMap((sentence) => sentence ?? []);
  const add = agent
    ? `Commit the snapshot that ${quote(snapshotCommand(agent), 600)} writes, where COMMAND starts the agent`
    : "Name the card's file in `cards`, or commit a snapshot that `agent-card-guard verify --update` writes";
  return runProblem(repoRules['no-cards-found'], {
    subject: 'cards',
    message: ['No agent card was found, so nothing is guarded', ...seen].join('. '),
    fix: `${add}. Where a repository needs no card, set \`allow-no-cards\``,
  });
}
