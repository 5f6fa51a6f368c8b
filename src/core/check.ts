import { GuardError, PastLimit } from '../util/errors.js';
import { compact, sameJson } from '../util/json.js';
import { quote } from '../util/quote.js';
import { readBase } from './card/gate.js';
import { loadRevisions, type Precedent, type Revision } from './card/load.js';
import { isCodeMap } from './card/source-map.js';
import type { Comparison } from './changes/matching.js';
import type { CardInput, CheckSettings } from './input.js';
import { affectedConsumers } from './policy/consumers.js';
import { blocks } from './policy/levels.js';
import { namesOf, type Policy, policyFor } from './policy/policy.js';
import { judgeProposal } from './policy/proposal.js';
import { concealReport } from './report/conceal.js';
import { type Judged, locateFindings } from './report/locate.js';
import type { CardReport, CardStatus } from './report/types.js';
import { harmonised, sameUnread, uncheckedIn } from './unread/revisions.js';
import { withStandIns } from './unread/stand-ins.js';

/** The base and the head differ only where both were read. `asRead` gives either as it was. */
type Revisions = ReturnType<typeof harmonised> & { released?: Revision };

interface Verdict extends Judged, Pick<CardReport, 'requiredBump' | 'version'> {
  comparison?: Comparison;
  waivable: { rule: string; subject: string }[];
}

/** Applies the rules of one occasion, such as a pull request or a deployment, to a card's revisions. */
export type Judge = (revisions: Revisions, input: CardInput & CheckSettings, policy: Policy) => Verdict;

/** The whole pipeline for one card. It does no I/O and reads no clock. */
export function checkCard(
  input: CardInput & CheckSettings,
  judge: Judge = judgeProposal,
  precedent?: Precedent,
): CardReport {
  const { base, head } = input;
  const path = input.path ?? (head ?? base)?.path ?? '';
  try {
    const concealers = [base?.conceal, head?.conceal].filter((conceal) => conceal !== undefined);
    return concealers.reduce(concealReport, reportOn(filledIn(input), path, judge, precedent));
  } catch (error) {
    throw error instanceof PastLimit ? new GuardError(`${quote(path)} has ${error.excess}`) : error;
  }
}

function filledIn<Input extends CardInput>(input: Input): Input {
  if (!input.base?.map && !input.head?.map && !input.release?.card?.map) return input;
  const [base, head, card] = [input.base, input.head, input.release?.card].map((side) => side && withStandIns(side));
  return { ...input, base, head, release: input.release && { ...input.release, card } };
}

/** Throws when the base is no card: taken for none, it would let any head pass as new. */
function revisionsOf(
  { base, head, release }: CardInput,
  precedent?: Precedent,
): Partial<Record<'base' | 'head' | 'released', Revision>> {
  const sides = [base, head, release?.card];
  const loaded = loadRevisions(sides, precedent);
  const comparable = sides.map((side, index) => {
    const revision = loaded[index];
    if (!side || !revision || isCodeMap(side.map) || index === 1) return side;
    const read = readBase(side.text, side.path, revision.parsed);
    if ('text' in read) return read.text === side.text ? side : { ...side, text: read.text };
    if (head && head.text !== side.text) throw new GuardError(`The base ${quote(side.path)} ${read.fault}`);
    return side;
  });
  const [old, next, released] = comparable.every((side, index) => side === sides[index])
    ? loaded
    : loadRevisions(comparable);
  return { base: old, head: next, released };
}

function reportOn(input: CardInput & CheckSettings, path: string, judge: Judge, precedent?: Precedent): CardReport {
  const { twins = [], config = {} } = input;
  const basePath = input.path ?? input.base?.path ?? path;
  const { id, map } = input.head ?? input.base ?? {};
  const { base, head, released } = revisionsOf(input, precedent);
  const old = base?.card;
  const next = head?.card;
  const names = namesOf({ path, id, name: (next ?? old)?.name });
  const baseNames = base ? namesOf({ path: basePath, id: input.base?.id, name: old?.name }) : names;
  const policy = policyFor(config, baseNames, [...names, ...baseNames, ...twins]);
  policy.advisesTags = input.markers === 'tags' || map !== undefined;
  const verdict = judge({ released, ...harmonised(base, head) }, input, policy);
  const unchecked = head?.card && (head.map || base?.map) && uncheckedIn(base, head);
  const { comparison, changes, problems } = verdict;

  return compact({
    path,
    id,
    line: map?.start.line ?? 1,
    language: map?.language,
    movedFrom: basePath === path ? undefined : basePath,
    formerId: baseNames.slice(1).find((name) => !names.includes(name)),
    twins: unlessEmpty(twins),
    name: (next ?? old)?.name,
    status: statusOf(input, basePath !== path),
    dialect: (head ?? base)?.card?.dialect,
    passed: !problems.some(blocks),
    requiredBump: verdict.requiredBump,
    version: compact(verdict.version),
    ...locateFindings(verdict, input),
    waivable: verdict.waivable.map(({ rule, subject }) => ({ rule, subject, card: id ?? path })),
    consumers:
      old && (next || !head)
        ? unlessEmpty(affectedConsumers(config.consumers ?? [], old, comparison, changes))
        : undefined,
    unchecked: unchecked?.kinds,
    notes: unlessEmpty([...(unchecked ? [unchecked.note] : []), ...notesOn(input, base, released)]),
  });
}

const unlessEmpty = <T>(list: T[]): T[] | undefined => (list.length > 0 ? list : undefined);

function statusOf({ base, head, versionFrom }: CardInput, moved: boolean): CardStatus {
  if (!base || !head) return base ? 'removed' : 'added';
  if (moved) return 'moved';
  const same =
    base.text === head.text &&
    sameJson(base.files ?? {}, head.files ?? {}) &&
    sameUnread(base.map?.unread, head.map?.unread) &&
    versionFrom?.base?.version === versionFrom?.head?.version;
  return same ? 'unchanged' : 'changed';
}

function notesOn(
  { head, notes = [], release }: CardInput,
  base: Revision | undefined,
  released: Revision | undefined,
): string[] {
  if (base && !base.card && !head)
    return [...notes, 'The base cannot be parsed as a card, so its removal breaks no client'];
  if (!base || !release) return notes;
  const ref = quote(release.ref);
  return [
    ...notes,
    released?.card ? `The version is judged against ${ref}` : `The card is new since ${ref}, so it needs no bump`,
  ];
}
