// Turns a report's remedies into edits of a card's text.

import { type Path, sameJson, valueAt } from '../../util/json.js';
import { quoteList } from '../../util/quote.js';
import { readDocument } from '../card/document.js';
import { loadRevisions, type Precedent, type Revision } from '../card/load.js';
import { isSigned } from '../card/signatures.js';
import type { Remedy } from '../report/types.js';
import { referencedFiles } from '../schema/references.js';
import { isVersionLike, vetVersion } from './corrections.js';
import { applyEdits, type Edit, inOrder, Refusal } from './edits.js';
import { mayMisfit, misfits } from './fit.js';
import { JsonText } from './json-text.js';
import { type CardText, markerEdits } from './markers.js';
import { Restoration } from './restore.js';
import { habitOf, PLAIN } from './spelling.js';

export interface Mending {
  /** Absent for a deleted card. */
  head?: string;
  base?: string;
  /** Write markers as tags. */
  tags?: boolean;
  /** The successor to name in each deprecation. */
  replacedBy?: string;
  /** Whether the head has a schema file, by its path from the card's folder. */
  hasFile?: (path: string) => boolean;
  precedent?: Precedent;
}

export interface Mended {
  /** In order, and none overlaps another. A deleted card is one insertion into an empty text. */
  edits: Edit[];
  /** The remedies that need a person, each with the reason. */
  refused: Map<Remedy, string>;
  /** The card has signatures, which any edit voids. */
  signed: boolean;
}

type Loaded = CardText & Pick<Revision, 'parsed'>;

function load(texts: (string | undefined)[], precedent?: Precedent): (Loaded | undefined)[] {
  return loadRevisions(
    texts.map((text) => (text === undefined ? undefined : { path: 'card', text })),
    precedent,
  ).map((revision) => revision?.card && { ...revision, card: revision.card, json: new JsonText(revision.text) });
}

function found<T>(part: T | undefined): T {
  if (part === undefined) throw new Refusal('The card cannot be read, or has no such skill');
  return part;
}

/** Refuses a part of the base that would do harm, or would not work, back in the head. */
function vet({ json, card, parsed }: Loaded, path: Path, { hasFile }: Mending): void {
  const masked = valueAt(card.document, path) ?? null;
  if (!('value' in parsed && sameJson(masked, valueAt(parsed.value, path)))) {
    throw new Refusal('Its old text holds a secret, which must not come back with it');
  }
  if (json.textOf(found(json.at(path))).includes('\uFFFD')) throw new Refusal('Its old text is not saved as UTF-8');
  const gone = hasFile ? referencedFiles(masked).filter((file) => !hasFile(file)) : [];
  if (gone.length > 0) throw new Refusal(`It needs ${quoteList(gone)} back first`);
}

const versionEdits = (json: JsonText, version: string): Edit[] =>
  json.set(json.root, new Map([['version', JSON.stringify(version)]]), ['description', 'name']);

function draft(remedies: readonly Remedy[], mending: Mending, base?: Loaded, head?: Loaded): Mended {
  const card = mending.head === undefined ? base : head;
  const spelling = (head && habitOf(head.card)) ?? (base && habitOf(base.card)) ?? PLAIN;
  const restoration = base && head && new Restoration(base, head);

  function editsFor(remedy: Remedy): Edit[] {
    const target = found(card);
    if (remedy.kind === 'set-version') {
      vetVersion(target.card.document.version);
      return versionEdits(target.json, remedy.version);
    }
    const marking = { sunset: remedy.sunset, spelling, tags: mending.tags, replacedBy: mending.replacedBy };
    if (remedy.kind === 'restore-skill') {
      const skill = found(base?.card.skills.get(remedy.skill));
      vet(found(base), skill.path, mending);
      found(restoration).add(skill, marking);
      return [];
    }
    if (remedy.kind === 'restore-card') vet(target, [], mending);
    const id = remedy.kind === 'deprecate' ? remedy.skill : undefined;
    return markerEdits(target, id === undefined ? target.card : found(target.card.skills.get(id)), marking);
  }

  const places = new Map(Array.from(base?.card.skills.keys() ?? [], (id, place) => [id, place]));
  const placeOf = (remedy: Remedy): number => (remedy.kind === 'restore-skill' && places.get(remedy.skill)) || 0;
  const refused: Mended['refused'] = new Map();
  const edits = remedies
    .toSorted((a, b) => placeOf(a) - placeOf(b))
    .flatMap((remedy) => {
      try {
        return editsFor(remedy);
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
        refused.set(remedy, error.message);
        return [];
      }
    });
  const signed = isSigned(card?.card.signatures?.value);
  if (mending.head !== undefined)
    return { edits: inOrder([...edits, ...(restoration?.edits() ?? [])]), refused, signed };
  const content = base && refused.size === 0 ? applyEdits(base.json.text, edits) : undefined;
  return { edits: content === undefined ? [] : [{ offset: 0, length: 0, content }], refused, signed };
}

/** The commonest edit, one version in place of another, needs the card's text alone. */
function plainBump([remedy, ...others]: readonly Remedy[], { head }: Mending): Mended | undefined {
  const read = remedy?.kind === 'set-version' && others.length === 0 && head && readDocument(head, 'card');
  if (!read || 'fault' in read || !isVersionLike(read.document.version)) return undefined;
  const edits = versionEdits(new JsonText(head), remedy.version);
  return { edits, refused: new Map(), signed: isSigned(read.document.signatures) };
}

/** All the remedies of one card at once, in time that grows only with the card. */
export function mend(remedies: readonly Remedy[], mending: Mending): Mended {
  const bump = plainBump(remedies, mending);
  if (bump) return bump;
  const restores = remedies.some(({ kind }) => kind.startsWith('restore'));
  const [base, head] = load([restores ? mending.base : undefined, mending.head], mending.precedent);
  const first = draft(remedies, mending, base, head);
  if (!base || !head) return first;

  const { refused } = first;
  const doubtful = remedies
    .filter((remedy) => remedy.kind === 'restore-skill')
    .filter((remedy) => !refused.has(remedy) && mayMisfit(remedy.skill, base.card, head.card));
  if (doubtful.length === 0) return first;
  const ids = doubtful.map(({ skill }) => skill);
  const faults = misfits(ids, base.json.text, applyEdits(head.json.text, first.edits));
  if (faults.size === 0) return first;
  for (const remedy of doubtful) {
    const fault = faults.get(remedy.skill);
    if (fault) refused.set(remedy, fault);
  }
  const fitting = remedies.filter((remedy) => !refused.has(remedy));
  return { ...draft(fitting, mending, base, head), refused };
}
