// One card may be made many times: by each caller, in each file that is evaluated, and as copies. This tells which are one.
import { groupBy, memo } from '../../../util/collections.js';

import type { CallFrame, ObjectValue } from '../evaluate/values.js';
import { positionOf, type Site, siteKey } from '../syntax/source-file.js';
import type { CardCandidate } from './candidates.js';
import { type WrittenCard, writeCard } from './document.js';
import { doubtAbout, readSkillIds } from './doubt.js';
import { callsOf, withoutUncalled } from './factories.js';
import { membersOf } from './members.js';
import { isCardLike } from './shape.js';

export interface CollatedCard {
  at: Site;
  /** The forms that it may take. */
  forms: [ObjectValue, ...ObjectValue[]];
  written: WrittenCard;
  inputs: string[];
  doubt: string | undefined;
  /** The data file that it is all read from. */
  dataFile: string | undefined;
}

const isSameName = (a: ObjectValue, b: ObjectValue): boolean => {
  const [one, other] = [a, b].map((object) => membersOf(object, true).get('name'));
  return one === other || (one?.kind === 'scalar' && other?.kind === 'scalar' && one.value === other.value);
};

/** The object, then the cards that it is a copy of under the same name. */
function ancestryOf(object: ObjectValue): ObjectValue[] {
  const ancestry = new Set([object]);
  for (const { original } of ancestry)
    if (original && isCardLike(original) && isSameName(original, object)) ancestry.add(original);
  return [...ancestry];
}

const isExtended = ({ uses, frame }: ObjectValue): boolean =>
  uses.has('extended') ||
  callsOf(frame).some(
    ({ callee }) => callee && /extended/i.test(`${callee.form.name} ${callee.form.markers?.map(({ name }) => name)}`),
  );

const nameOf = (object: ObjectValue) => membersOf(object, true).get('name');

/** Where the card is written: not in a data file, nor inside its own class, as in a builder's `build`. */
function siteOf(object: ObjectValue): Site {
  const written = ancestryOf(object).findLast(({ at }) => at.file.language) ?? object;
  const isOwnCode = ({ callee }: CallFrame) =>
    callee?.owner && (callee.owner === written.class || callee.owner.form.name.endsWith('Builder'));
  const calls = written.class && nameOf(object)?.at.file !== written.at.file ? callsOf(written.frame) : [];
  const inside = calls.filter((frame) => isOwnCode(frame) && frame.callee?.at.file === written.class?.scope.file);
  return inside.at(-1)?.site ?? written.at;
}

/** The forms that are served. Failing that, the last copies. */
function finalForms(family: CardCandidate[]): CardCandidate[] {
  const outside = family.filter(({ isChangedOutside }) => isChangedOutside);
  const served = family.filter(({ object }) => object.uses.has('served'));
  const pool = outside.length > 0 ? outside : served.length > 0 ? served : family;
  const copied = new Set(
    pool.flatMap(({ object }) =>
      ancestryOf(object)
        .slice(1)
        .map(({ at }) => siteKey(at)),
    ),
  );
  const last = pool.filter(({ object }) => !copied.has(siteKey(object.at)));
  return last.length > 0 ? last : pool;
}

/** A copy is the same card as its original, whatever skills it adds. */
function identityOf(candidate: CardCandidate): string {
  const original = ancestryOf(candidate.object).at(-1) ?? candidate.object;
  const written = original === candidate.object ? candidate.written : writeCard([original]);
  const { name } = written.document;
  return JSON.stringify([name, written.origins.get('/name'), readSkillIds(written)]);
}

/**
 * A factory's card stays in the factory's file if its skills are written there. Otherwise it belongs to the first
 * caller that no other card shares, or to the one that gives its name.
 */
function callerOf({ object, written }: CardCandidate, site: Site, others: CardCandidate[]): Site {
  const original = ancestryOf(object).findLast(({ at }) => at.file.language) ?? object;
  const skillsFile = (written.origins.get('/skills/0/id') ?? written.origins.get('/skills'))?.file ?? site.file.path;
  const sites = callsOf(original.frame)
    .flatMap((frame) => frame.site ?? [])
    .filter(({ file }) => file === site.file || skillsFile !== site.file.path);
  const shared = new Set(
    others.flatMap((other) => callsOf(other.object.frame).flatMap((frame) => (frame.site ? siteKey(frame.site) : []))),
  );
  const named = nameOf(object)?.at.file;
  const own = others.length > 0 ? sites.find((one) => !shared.has(siteKey(one))) : undefined;
  return own ?? (named === site.file ? undefined : sites.find(({ file }) => file === named)) ?? site;
}

function dataFileOf(object: ObjectValue, { origins, unread }: WrittenCard): string | undefined {
  const { at } = ancestryOf(object).at(-1) ?? object;
  if (at.file.language || at.start !== at.file.data?.start) return undefined;
  const isOwn = (pointer: string) =>
    /^\/(?:name|version|skills|capabilities|default\w+|security\w*)(?:\/|$)/.test(pointer);
  const isChanged =
    [...origins].some(([pointer, { file }]) => isOwn(pointer) && file !== at.file.path) ||
    unread.some(({ path, at: { file } }) => /^(?:skills|capabilities)$/.test(String(path[0])) && file !== at.file.path);
  return isChanged ? undefined : at.file.path;
}

function collateFamily(family: CardCandidate[], site: Site, others: CardCandidate[]): CollatedCard[] {
  const distinct = new Map(
    finalForms(family).map((one) => [
      JSON.stringify([one.written.document, one.written.unread.map(({ path, expression }) => [path, expression])]),
      one,
    ]),
  );
  const [first, ...rest] = distinct.values();
  if (!first) return [];
  const forms: CollatedCard['forms'] = [first.object, ...rest.map(({ object }) => object)];
  const written = rest.length > 0 ? writeCard(forms) : first.written;
  const isServed = family.some(({ object }) => ancestryOf(object).some(({ uses }) => uses.has('served')));
  const doubts = family.map(({ object }) => doubtAbout(object, isServed, written));
  const inputs = [...new Set(family.flatMap((one) => one.inputs))];
  return [
    {
      at: callerOf(first, site, others),
      forms,
      written,
      inputs,
      doubt: doubts.includes(undefined) ? undefined : doubts[0],
      dataFile: dataFileOf(first.object, written),
    },
  ];
}

const callSitesOf = ({ object }: CardCandidate): string =>
  callsOf(object.frame)
    .map(({ site }) => site && siteKey(site))
    .join();

/** A card that another module changes is that changed card, whatever skills it had before. */
function withoutSuperseded(candidates: CardCandidate[]): CardCandidate[] {
  const keyOf = (one: CardCandidate) => `${callSitesOf(one)} ${one.written.document.name}`;
  const changed = new Set(candidates.filter(({ isChangedOutside }) => isChangedOutside).map(keyOf));
  return candidates.filter((one) => one.isChangedOutside || !changed.has(keyOf(one)));
}

function collateSite(all: CardCandidate[], site: Site): CollatedCard[] {
  const candidates = withoutSuperseded(all);
  const isRead = ({ written }: CardCandidate) =>
    Number(written.document.name !== undefined) + Number(readSkillIds(written).length > 0);
  const isPublic = candidates.filter(({ object }) => !isExtended(object));
  const pool = isPublic.length > 0 ? isPublic : candidates;
  // A caller that passes nothing known adds nothing to those that do.
  const best = Math.max(...pool.map(isRead));
  const kept = pool.filter((one) => isRead(one) === best || one.written.document.name !== undefined);
  // The passes of a loop that gives no name cannot be told apart, so they are forms of one card.
  const firstOfLoop = new Map<string, CardCandidate>();
  const representative = (one: CardCandidate) =>
    one.written.document.name === undefined ? memo(firstOfLoop, callSitesOf(one), () => one) : one;
  const families = [...groupBy(kept, (one) => identityOf(representative(one))).values()];
  return families.flatMap((family) => collateFamily(family, site, families.filter((other) => other !== family).flat()));
}

/** Cards of one name that the branches of one function make are forms of one card. */
function joinBranches(cards: CollatedCard[]): CollatedCard[] {
  const keyOf = (card: CollatedCard) => {
    const [object] = card.forms;
    const { name } = card.written.document;
    if (card.doubt || card.dataFile || name === undefined || isExtended(object)) return card;
    return JSON.stringify([card.at.file.path, object.at.file.path, object.frame.callee?.at.start, name]);
  };
  return [...groupBy(cards, keyOf).values()].flatMap((group) => {
    const [first, ...rest] = group;
    const places = new Set(group.map(({ forms }) => forms[0].at.start));
    if (!first || places.size === 1 || !group.some(({ forms }) => forms[0].isConditional)) return group;
    const forms: CollatedCard['forms'] = [...first.forms, ...rest.flatMap((card) => card.forms)];
    return [
      { ...first, forms, written: writeCard(forms), inputs: [...new Set(group.flatMap(({ inputs }) => inputs))] },
    ];
  });
}

/** An extended card that is written out beside the public one, under its name, is a copy all the same. */
function withoutExtended(cards: CollatedCard[]): CollatedCard[] {
  const keyOf = ({ at, written }: CollatedCard) => `${at.file.path} ${written.document.name}`;
  const isPublic = ({ forms, written, doubt }: CollatedCard) =>
    !doubt && !isExtended(forms[0]) && readSkillIds(written).length > 0;
  const published = new Set(cards.filter(isPublic).map(keyOf));
  return cards.filter((card) => !isExtended(card.forms[0]) || !published.has(keyOf(card)));
}

export function collate(all: CardCandidate[]): CollatedCard[] {
  const candidates = withoutUncalled(all).filter(
    ({ object }) => !(object.original && isCardLike(object.original) && isExtended(object)),
  );
  const bySite = groupBy(candidates, ({ object }) => siteKey(siteOf(object)));
  const cards = [...bySite.values()].flatMap((group) => (group[0] ? collateSite(group, siteOf(group[0].object)) : []));
  const line = ({ at }: CollatedCard) => positionOf(at).line;
  cards.sort((a, b) =>
    a.at.file.path === b.at.file.path ? line(a) - line(b) : a.at.file.path < b.at.file.path ? -1 : 1,
  );
  return joinBranches(withoutExtended(cards));
}
