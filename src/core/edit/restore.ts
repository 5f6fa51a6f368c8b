// Puts the base's skills back into the head.

import type { Node } from 'jsonc-parser';
import { append, memo } from '../../util/collections.js';
import { listsSkills } from '../card/dialect.js';
import type { Card, Skill } from '../card/model.js';
import { matchSkills } from '../changes/matching.js';
import { applyEdits, type Edit, Refusal } from './edits.js';
import { type CardText, type Marking, markerEdits } from './markers.js';
import { restyle } from './restyle.js';

/** One of the head's lists of skills, and what is to go into it. */
interface Shelf {
  /** Absent when the head has no such list any more. */
  node: Node | undefined;
  keyed: boolean;
  /** By the index of the entry that they follow. */
  entries: Map<number, string[]>;
}

const listKey = ({ path }: Skill): string => String(path[0]);

/** A skill's own requirements are spelt differently from 1.0 on, and each side's clients read only their own. */
const respeltSecurity = (skill: Skill, base: Card, head: Card): boolean =>
  skill.requirements !== undefined &&
  base.dialect !== head.dialect &&
  (skill.requirements.path.at(-1) === 'security') === (head.dialect === 'a2a-1.0') &&
  [base.dialect, head.dialect].includes('a2a-1.0');

export class Restoration {
  private readonly shelves = new Map<string, Shelf>();
  /** For each of the base's skills, the head's skill that it comes after. */
  private readonly follows = new Map<Skill, Skill | undefined>();

  constructor(
    private readonly base: CardText,
    private readonly head: CardText,
  ) {
    const kept = new Map(matchSkills(base.card, head.card).shared.map(({ old, next }) => [old, next]));
    let previous: Skill | undefined;
    for (const skill of base.card.skills.values()) {
      this.follows.set(skill, previous);
      previous = kept.get(skill) ?? previous;
    }
  }

  /** Skills must come in the base's order. */
  add(skill: Skill, marking: Marking): void {
    const { base, head } = this;
    if (Object.values(skill.schemas).some((schema) => schema && schema.path[0] !== skill.path[0])) {
      throw new Refusal('It was described in both `skills` and `capabilities`');
    }
    if (respeltSecurity(skill, base.card, head.card)) {
      throw new Refusal(`Its security requirements have to be rewritten for ${head.card.dialect}`);
    }
    const value = base.json.at(skill.path) as Node;
    const entry = value.parent?.type === 'property' ? value.parent : value;
    const marked = applyEdits(base.json.textOf(entry), markerEdits(base, skill, marking), entry.offset);

    const [key, { node, entries }] = this.shelfFor(skill);
    const indent = node ? head.json.indentWithin(node) : this.rootIndent() + (head.json.unit ?? '');
    const { unit, colon } = base.json;
    const text = restyle(marked, { unit, colon, indent: base.json.indentOf(value) }, head.json, indent);
    const [list, place] = this.follows.get(skill)?.path ?? [];
    const index = (node && list === key && place !== undefined ? head.json.indexOf(node, place) : undefined) ?? -1;
    append(entries, index, text);
  }

  edits(): Edit[] {
    const { json } = this.head;
    return [...this.shelves].flatMap(([key, { node, keyed, entries }]) => {
      if (node) return Array.from(entries, ([index, texts]) => json.insert(node, index, texts));
      const inside = json.block(entries.get(-1) ?? [], this.rootIndent());
      const oldKeys = Object.keys(this.base.card.document);
      const earlier = oldKeys.slice(0, oldKeys.indexOf(key)).reverse();
      return json.set(json.root, new Map([[key, keyed ? `{${inside}}` : `[${inside}]`]]), earlier);
    });
  }

  private rootIndent(): string {
    return this.head.json.indentWithin(this.head.json.root);
  }

  /** The list that the skill was in, or else the one in which the head now keeps its skills. */
  private shelfFor(skill: Skill): [string, Shelf] {
    const { card, json } = this.head;
    const old = card.document[listKey(skill)] ?? null;
    const stillThere = old !== null && (listKey(skill) === 'skills' || listsSkills(old));
    const key = stillThere || (old === null && card.skills.size === 0) ? listKey(skill) : String(card.skillsPath[0]);
    const keyed = typeof skill.path[1] === 'string';
    const found = json.at([key]);
    const node = found?.type === 'null' ? undefined : found;
    if (node ? node.type !== (keyed ? 'object' : 'array') : key !== listKey(skill)) {
      throw new Refusal('The card now lists its skills in another shape');
    }
    return [key, memo(this.shelves, key, () => ({ node, keyed, entries: new Map() }))];
  }
}
