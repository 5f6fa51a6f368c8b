// The revisions of a card as the rules compare them, and the findings on what could not be compared.
import type { JsonObject, Path } from '../../util/json.js';
import { joinWords, quote, quoteList } from '../../util/quote.js';
import type { Revision } from '../card/load.js';
import { maskPath } from '../card/mask.js';
import type { Card } from '../card/model.js';
import { readCard } from '../card/read/card.js';
import type { Position, UnreadPart } from '../card/source-map.js';
import { subjectOf } from '../card/subject.js';
import { distinctFindings, type FoundProblem } from '../rules/findings.js';
import { harmonise } from './harmonise.js';
import { GUARDED, guardedAt, isSdkDefault, maskedExpression, NO_EXPRESSION } from './parts.js';
import { unreadRules } from './rules.js';
import type { BlindSpots } from './spot.js';

/** Its `card` is for comparing: it has lost, or taken from the other side, whatever either could not read. */
export interface HarmonisedRevision extends Revision {
  original?: Revision;
}

/** A revision with all that was read of it, and no more. */
export const asRead = (revision: HarmonisedRevision): Revision => revision.original ?? revision;

export const unreadIn = (revision: Revision | undefined): readonly UnreadPart[] => revision?.map?.unread ?? [];

export const hasUnreadSkills = (revision: Revision): boolean =>
  unreadIn(revision).some(({ path }) => guardedAt(path) === 'skills');

export const isHiding = ({ rule }: FoundProblem): boolean => rule === unreadRules['card-no-longer-readable'];

const WAYS_ON =
  'with literals and constants, so that it can be read; or commit a snapshot of the served card (`agent-card-guard verify --start COMMAND --card FILE --update`); or waive this';

function* blindProblems(
  { hiding, uncompared }: BlindSpots,
  old: Card,
  next: Card,
  { mask }: Revision,
): Iterable<FoundProblem> {
  const nameIn = ({ document }: Card, path: Path): string => subjectOf(document, maskPath(path, mask)) || 'card';
  const show = (part: UnreadPart): string => quote(mask(maskedExpression(part)), 60);
  const about = ({ path, at: position }: UnreadPart) => ({
    subject: nameIn(next, path),
    at: maskPath(path, mask),
    position,
  });
  for (const [part, places] of hiding) {
    const found = about(part);
    const lost = places.map((path) => nameIn(old, path)).filter((name) => name !== found.subject);
    const risk =
      lost.length > 0 ? `what became of ${quoteList(lost)} cannot be told` : 'a break in it would pass unseen';
    const through = part.expression === NO_EXPRESSION ? '' : `, through ${show(part)}`;
    yield {
      ...found,
      rule: unreadRules['card-no-longer-readable'],
      message: `${quote(found.subject)} now depends on the run${through}, so ${risk}`,
      fix: `Write ${quote(found.subject)} ${WAYS_ON}`,
    };
  }
  const blocked = new Set([...hiding.keys()].map((part) => about(part).subject));
  for (const [part, before] of uncompared) {
    const found = about(part);
    if (blocked.has(found.subject) || isSdkDefault(part) || (before && isSdkDefault(before))) continue;
    const [now, was] = [show(part), before && show(before)];
    const source =
      was === now ? `its expression ${now} changed` : `it now comes from ${now}${was ? `, and came from ${was}` : ''}`;
    yield {
      ...found,
      rule: unreadRules['not-compared'],
      message: `${quote(found.subject)} could not be compared: ${source}`,
      fix: 'Review it by hand',
    };
  }
}

/** The two revisions made comparable, with the problems of what the head no longer shows. */
export function harmonised(
  base: Revision | undefined,
  head: Revision | undefined,
): { base?: HarmonisedRevision; head?: HarmonisedRevision; unreadProblems: FoundProblem[] } {
  if (!base?.card || !head?.card || unreadIn(base).length + unreadIn(head).length === 0)
    return { base, head, unreadProblems: [] };
  const { old, next, blind } = harmonise(
    { old: base.card.document, next: head.card.document },
    { old: unreadIn(base), next: unreadIn(head) },
  );
  const reread = (original: Revision, { schemaContext, fromCode }: Card, root: JsonObject): HarmonisedRevision => ({
    ...original,
    original,
    card: { ...readCard(root, { fromCode }), schemaContext: { ...schemaContext, root } },
  });
  return {
    base: reread(base, base.card, old),
    head: reread(head, head.card, next),
    unreadProblems: distinctFindings(blindProblems(blind, base.card, head.card, head)),
  };
}

/** Which of the parts that clients bind to are unread on either side, and one sentence that says so. */
export function uncheckedIn(base: Revision | undefined, head: Revision): { kinds: string[]; note: string } | undefined {
  const guarded = (revision: Revision | undefined) =>
    unreadIn(revision).flatMap((part): { kind: string; at: Position }[] => {
      if (part.expression === NO_EXPRESSION) return GUARDED.map((kind) => ({ kind, at: part.at }));
      // An unread spread into the card itself may hold any field that the card lacks.
      const kind = part.path.length === 0 ? 'other fields' : guardedAt(part.path);
      return kind && !isSdkDefault(part) ? [{ kind, at: part.at }] : [];
    });
  const [before, now] = [guarded(base), guarded(head)];
  const found = new Set([...before, ...now].map(({ kind }) => kind));
  const kinds = [...GUARDED, 'other fields'].filter((kind) => found.has(kind));
  if (kinds.length === 0) return undefined;
  const places = [...new Set(now.map(({ at }) => `${at.file}:${at.line}`))];
  const where = places.length > 0 ? `depends on the run, at ${quoteList(places, 3)}` : 'was unread in the base';
  return { kinds, note: `Could not check all of its ${joinWords(kinds)}: a part ${where}` };
}

/** Whether the unread parts of two revisions are the same expressions in the same places. */
export function sameUnread(...sides: (readonly UnreadPart[] | undefined)[]): boolean {
  const [old, next] = sides.map((parts = []) =>
    parts.map(({ path, expression, fixed }) => JSON.stringify([path, expression, fixed])),
  );
  return old?.sort().join() === next?.sort().join();
}
