// Turns a report's remedies into edits of the files that a card in code or YAML is written in.

import { append, groupBy } from '../../../util/collections.js';
import { toPointer } from '../../../util/json.js';
import { quote } from '../../../util/quote.js';
import { loadCard } from '../../card/load.js';
import type { LoadedCard } from '../../card/loaded.js';
import type { StatedVersion } from '../../input.js';
import type { Remedy } from '../../report/types.js';
import { vetVersion } from '../corrections.js';
import { type Edit, inOrder, Refusal } from '../edits.js';
import { literalAt, literalKey, literalOf, placeIn, replaceString, showPlace } from './literal.js';
import { countedVersion } from './stated.js';
import { type Effect, type LiteralEdit, type MappedCard, retireAgent, rewriteText, tagEdits } from './tags.js';

export interface SourceMending {
  /** It has a `map`, unless only `versionFrom` is to be edited. Absent for a deleted card. */
  head?: LoadedCard;
  base?: LoadedCard;
  /** The file that a stamped version is judged by. */
  versionFrom?: StatedVersion;
  /** The successor to name in each deprecation. */
  replacedBy?: string;
}

export interface MendedSource {
  /** By the file's path from the repository's top. They count in the map's text of it, in order, with no overlap. */
  edits: Map<string, Edit[]>;
  /** All that the edits should change in the card. */
  effects: Effect[];
  /** The remedies that need a person, each with the reason and the place. */
  refused: Map<Remedy, string>;
}

function leaveRestoring(remedy: Remedy, base: LoadedCard | undefined): Refusal {
  const skill = base && 'skill' in remedy ? loadCard(base.text, base.path)?.skills.get(remedy.skill ?? '') : undefined;
  const place = base ? `: the base has it at ${placeIn(base, skill?.path ?? [])}` : '';
  return new Refusal(`Source is put back by hand${place}`);
}

function setVersion(head: MappedCard, version: string, stated: StatedVersion | undefined): LiteralEdit {
  if (!stated) {
    vetVersion(head.card.document.version);
    return rewriteText(head, ['version'], 'The version', version);
  }
  vetVersion(stated.version);
  const literal = literalOf(stated.origin, stated.text);
  if (!literal) throw new Refusal(`The version is not written as a literal, at ${showPlace(stated.origin)}`);
  const own = literalAt(head.loaded, ['version']);
  const effect = own && literalKey(own) === literalKey(literal) ? { path: ['version'], text: version } : undefined;
  return { effect, literal, edits: [replaceString(literal, stated.version, version)] };
}

function editsFor(remedy: Remedy, head: MappedCard | undefined, mending: SourceMending): LiteralEdit[] {
  const { base, replacedBy, versionFrom } = mending;
  if (remedy.kind === 'restore-skill' || remedy.kind === 'restore-card') throw leaveRestoring(remedy, base);
  if (!head) throw new Refusal('The card has to be put back first');
  if (remedy.kind === 'set-version')
    return [setVersion(head, remedy.version, countedVersion(head.loaded, versionFrom))];
  const marking = { sunset: remedy.sunset, replacedBy };
  if (remedy.skill === undefined) return retireAgent(head, marking);
  const skill = head.card.skills.get(remedy.skill);
  if (!skill) throw new Refusal(`The card has no skill ${quote(remedy.skill)}`);
  return tagEdits(head, skill, marking);
}

const keyOf = ({ literal }: LiteralEdit): string => literalKey(literal);

/** A literal that several values of the card come from may be edited only if all of them want that same edit. */
function refuseShared(planned: Map<Remedy, LiteralEdit[]>, head: LoadedCard, refused: Map<Remedy, string>): void {
  const users = groupBy(
    head.map?.origins ?? [],
    ([, { file, literal }]) => literal && literalKey({ file, ...literal }),
  );
  const wanted = groupBy([...planned.values()].flat(), keyOf);
  for (const [remedy, edits] of planned) {
    for (const edit of edits) {
      const alike = wanted
        .get(keyOf(edit))
        ?.filter((other) => JSON.stringify(other.edits) === JSON.stringify(edit.edits));
      const served = new Set(alike?.map(({ effect }) => effect && toPointer(effect.path)));
      const other = users.get(keyOf(edit))?.find(([pointer]) => !served.has(pointer));
      if (other) refused.set(remedy, `What is written at ${edit.literal.place} is also the card's ${quote(other[0])}`);
    }
  }
}

/**
 * Edits only literals, and only those that no other part of this card comes from.
 * Whether another card, or a computed value, comes from one is for the caller to find out, by reading again.
 */
export function mendSource(remedies: readonly Remedy[], mending: SourceMending): MendedSource {
  const { head: loaded } = mending;
  const card = loaded && loadCard(loaded.text, loaded.path);
  const planned = new Map<Remedy, LiteralEdit[]>();
  const refused: MendedSource['refused'] = new Map();
  for (const remedy of remedies) {
    try {
      planned.set(remedy, editsFor(remedy, card && { loaded, card }, mending));
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      refused.set(remedy, error.message);
    }
  }
  if (loaded) refuseShared(planned, loaded, refused);

  const kept = [...planned].flatMap(([remedy, edits]) => (refused.has(remedy) ? [] : edits));
  const effects = kept.flatMap(({ effect }) => effect ?? []);
  const byFile = new Map<string, Edit[]>();
  for (const { literal, edits } of new Map(kept.map((edit) => [keyOf(edit), edit])).values()) {
    for (const edit of edits) append(byFile, literal.file, edit);
  }
  return { edits: new Map(Array.from(byFile, ([file, edits]) => [file, inOrder(edits)])), effects, refused };
}
