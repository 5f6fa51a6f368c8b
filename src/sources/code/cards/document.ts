// Writes a value out as a card's JSON, with where each part is written and which parts are unread.
import type { Origin, UnreadPart } from '../../../core/card/source-map.js';
import { SDK_DEFAULT } from '../../../core/unread/parts.js';
import { type Json, type JsonObject, type Path, toPointer } from '../../../util/json.js';
import { Heap } from '../evaluate/heap.js';
import { merge, optionsOf } from '../evaluate/merge.js';
import { absentFrom } from '../evaluate/objects.js';
import { fixedParts, TOP } from '../evaluate/text.js';
import { causesOf, describe, isNothing, scalar, stringIn, tooMuch, unknown } from '../evaluate/unknown.js';
import type {
  CodeValue,
  ListItem,
  ListValue,
  ObjectValue,
  ScalarValue,
  UnknownCause,
  UnknownValue,
} from '../evaluate/values.js';
import { defaultsOf } from '../sdk/defaults.js';
import { type A2aType, FIELDS, type FieldShape } from '../sdk/fields.js';
import { positionOf, type Site } from '../syntax/source-file.js';
import { membersOf, type ServedMembers, servedMembers } from './members.js';

const MAX_VALUES = 40_000;
const MAX_CHARACTERS = 2_000_000;
const MAX_DEPTH = 32;

/** What a build puts a version in place of. */
const STAMPED =
  /^(?:v?0\.0\.0[-+.]\w.*|dev(?:el(?:opment)?)?|\(devel\)|unknown|unset|local|snapshot|latest|none|n\/a|__\w+__|@[\w.]+@|%\w+%|)$|\$\{|\{\{/i;

/** Without these, what is left of an open object says nothing, so they are named one by one. */
const LISTED_WHEN_OPEN: A2aType[] = ['card', 'skill', 'capabilities', 'interface', 'extension', 'provider'];

export interface WrittenCard {
  document: JsonObject;
  origins: Map<string, Origin>;
  unread: UnreadPart[];
  /** What stood in the way of reading, and at which top-level key. */
  causes: [UnknownCause, string][];
}

const isPart = (shape: FieldShape): shape is A2aType => typeof shape === 'string' && shape in FIELDS;

/** A plain assignment would take `__proto__` for the prototype. */
const put = (object: JsonObject, key: string, value: Json) =>
  Object.defineProperty(object, key, { value, enumerable: true, writable: true, configurable: true });

class CardWriter {
  readonly origins = new Map<string, Origin>();
  readonly unread: UnreadPart[] = [];
  readonly causes: WrittenCard['causes'] = [];
  private readonly heap = new Heap();
  private readonly within = new Set<CodeValue>();
  private readonly is1x: boolean;
  private valuesLeft = MAX_VALUES;
  private charactersLeft = MAX_CHARACTERS;

  constructor(private readonly card: ObjectValue) {
    this.is1x = membersOf(card, true).has('supportedInterfaces');
  }

  private note(causes: readonly UnknownCause[] | undefined, path: Path): void {
    for (const cause of causes ?? []) this.causes.push([cause, String(path[0] ?? '')]);
  }

  private leaveUnread(value: UnknownValue, path: Path): undefined {
    const fixed = fixedParts(value);
    this.note(value.causes, path);
    this.unread.push({ path, expression: value.expression, at: positionOf(value.at), ...(fixed && { fixed }) });
    return undefined;
  }

  private place(path: Path, at: Site, isLiteral = false): void {
    this.origins.set(toPointer(path), {
      ...positionOf(at),
      ...(isLiteral && { literal: { start: at.start, end: at.end } }),
    });
  }

  private scalar(value: ScalarValue, shape: FieldShape, path: Path): Json | undefined {
    const text = stringIn(value);
    // A caller may give another value in place of a default, and only an address would stay unread all the same.
    this.note(value.runtime?.causes, shape === 'address' ? path : ['name']);
    if (value.runtime && (shape === 'address' || (/^\w+:\/\//.test(text ?? '') && shape === 'free')))
      return this.leaveUnread(value.runtime, path);
    if (text?.includes(TOP)) return this.leaveUnread(unknown('a path', value.at), path);
    if (
      path.length === 1 &&
      path[0] === 'version' &&
      text !== undefined &&
      STAMPED.test(text) &&
      (text !== '' || !value.isLiteral)
    ) {
      return this.leaveUnread(unknown('set by the build', value.at), path);
    }
    this.charactersLeft -= text?.length ?? 0;
    this.place(path, value.at, value.isLiteral && text !== undefined);
    if (value.runtime && shape === 'flag' && text !== undefined)
      return /^(?:true|false)$/i.test(text) ? /^true$/i.test(text) : this.leaveUnread(value.runtime, path);
    if (value.runtime && typeof shape === 'object') return this.leaveUnread(value.runtime, path);
    return value.runtime && shape === 'text' ? String(value.value) : (value.value ?? null);
  }

  private idOf(value: CodeValue): string | undefined {
    const members = value.kind === 'object' ? membersOf(value, true) : undefined;
    return stringIn(
      members?.get('id') ?? (value.kind === 'object' && value.rest.value ? undefined : members?.get('name')),
    );
  }

  /** Each skill that may be offered is. Two that stand in for each other under one id are one. */
  private offered(items: ListItem[]): ListItem[] {
    const offered: ListItem[] = [];
    const positions = new Map<string, number>();
    for (const item of items) {
      const options = optionsOf(item.value);
      for (const value of options.filter(
        (option) => !isNothing(option) && !(option.kind === 'scalar' && option.value === false),
      )) {
        const maybe = options.length > 1 && item.value.kind === 'unknown' ? item.value : item.maybe;
        const id = this.idOf(value);
        const twin = id === undefined ? undefined : offered[positions.get(id) ?? -1];
        const condition = maybe ?? twin?.maybe;
        if (twin && condition) twin.value = merge(this.heap, [twin.value, value], condition);
        else {
          if (id !== undefined) positions.set(id, offered.length);
          offered.push({ value, maybe, many: item.many && id === undefined });
        }
        this.note(
          maybe?.causes.filter(({ kind }) => kind !== 'parameter'),
          ['skills'],
        );
      }
    }
    return offered;
  }

  private list(list: ListValue, shape: FieldShape, path: Path, isModel: boolean): Json | undefined {
    const { value: content } = list.content;
    const inner = typeof shape === 'object' && 'list' in shape ? shape.list : 'free';
    const isSkills = inner === 'skill';
    const written: Json[] = [];
    const others: CodeValue[] = [];
    this.note(list.causes, path);
    if (inner === 'free' && content.length > 0 && content.every((item) => item.many))
      return this.leaveUnread(unknown(describe(list), list.at, [list]), path);
    for (const { value, maybe, many } of isSkills ? this.offered(content) : content) {
      const place = [...path, written.length];
      const count = this.unread.length;
      const json =
        many || (maybe && !isSkills) || this.valuesLeft < 0 ? undefined : this.write(value, inner, place, isModel);
      if (json !== undefined) written.push(json);
      else if (isSkills && !many && this.valuesLeft >= 0) {
        written.push({});
        this.place(place, value.at);
      } else if (!isNothing(value)) {
        this.unread.length = count;
        others.push(value, ...(maybe && !many ? [maybe] : []));
      }
    }
    if (list.sources?.some(([source, items]) => source.content.value !== items))
      others.push(unknown('changed elsewhere', list.at));
    const [first] = others;
    this.place(path, list.at, list.written === content && !first && list.at.end > list.at.start);
    if (!first) return written;
    const expression = others
      .slice(0, 50)
      .map(describe)
      .join(', ')
      .replace(/^each\(([^,]*)\)$/, '$1');
    this.leaveUnread({ ...unknown(expression, first.at), causes: causesOf(others) }, path);
    return written.length > 0 ? written : undefined;
  }

  /** The members that are the same in all the objects are read, and no others. */
  private members(
    objects: ObjectValue[],
    shape: FieldShape,
    path: Path,
    isModel: boolean,
    condition: UnknownValue | undefined,
  ): ServedMembers {
    const all = objects.map((object) =>
      isPart(shape)
        ? servedMembers(object, shape, { is1x: this.is1x, isModel, key: path.at(-1) })
        : membersOf(object, false),
    );
    if (!condition) return all[0] ?? new Map();
    const keys = new Set(all.flatMap((members) => [...members.keys()]));
    const absent = (key: string, position: number) => {
      const object = objects[position];
      return object?.rest.value ? absentFrom(object, key, condition.at) : scalar(undefined, condition.at);
    };
    return new Map(
      [...keys].map((key) => [
        key,
        merge(
          this.heap,
          all.map((members, position) => members.get(key) ?? absent(key, position)),
          condition,
        ),
      ]),
    );
  }

  private fillIn(json: JsonObject, object: ObjectValue, part: A2aType, members: ServedMembers, path: Path): void {
    const isSdk =
      this.card.external !== undefined ||
      (this.card.class ? this.card.at.file.language === 'go' : Boolean(this.card.type));
    for (const [key, value] of Object.entries(isSdk ? defaultsOf(part, this.card, this.is1x) : {})) {
      const given = members.get(key);
      if (given && !('isImplied' in given && !Object.hasOwn(json, key))) continue;
      if (value === undefined) this.leaveUnread(unknown(SDK_DEFAULT, object.at), [...path, key]);
      else put(json, key, structuredClone(value));
    }
  }

  private object(
    objects: ObjectValue[],
    shape: FieldShape,
    path: Path,
    inModel: boolean,
    condition?: UnknownValue,
  ): Json | undefined {
    const [object = this.card] = objects;
    const isModel = inModel || (isPart(shape) && object.type !== undefined);
    const members = this.members(objects, shape, path, isModel, condition);
    const open = objects.find(({ rest }) => rest.value);
    const json: JsonObject = {};
    for (const { causes } of objects) this.note(causes, path);
    if (typeof shape === 'object' && 'list' in shape && members.size === 0 && !open) return [];
    if (
      object.isStandIn ||
      (object.type &&
        (shape === 'free' || shape === 'text' || shape === 'address') &&
        !object.class &&
        !/^(?:Struct|Agent\w+)$/.test(object.type))
    ) {
      return this.leaveUnread(unknown(`${object.type}${describe(object)}`, object.at, [object]), path);
    }
    this.place(path, object.at);
    for (const [key, value] of members) {
      const inner = isPart(shape)
        ? FIELDS[shape].get(key)
        : typeof shape === 'object' && 'map' in shape
          ? shape.map
          : undefined;
      const written = this.write(
        value,
        inner ?? (shape === 'requirement' ? { list: 'text' } : 'free'),
        [...path, key],
        isModel,
      );
      const isUntouched = 'isImplied' in value && Object.keys(written ?? {}).length === 0;
      if (written !== undefined && !isUntouched) put(json, key, written);
    }
    if (open && isPart(shape) && LISTED_WHEN_OPEN.includes(shape)) {
      const isDefault = open.rest.value?.kind === 'unknown' && open.rest.value.expression === SDK_DEFAULT;
      for (const key of FIELDS[shape].keys()) {
        if (!members.has(key) && !open.fields.has(key))
          this.leaveUnread(isDefault ? unknown(SDK_DEFAULT, open.at) : absentFrom(open, key, open.at), [...path, key]);
      }
    } else if (open?.rest.value?.kind === 'unknown') this.leaveUnread(open.rest.value, path);
    else if (isPart(shape)) this.fillIn(json, object, shape, members, path);
    return json;
  }

  private either(value: UnknownValue, shape: FieldShape, path: Path, isModel: boolean): Json | undefined {
    const options = optionsOf(value);
    const objects = options.filter((option) => option.kind === 'object');
    if (objects.length === options.length) {
      this.note(value.causes, path);
      return this.object(objects, shape, path, isModel, value);
    }
    if (typeof shape !== 'object' || !('list' in shape) || shape.list !== 'skill' || !value.options)
      return this.leaveUnread(value, path);
    const items = options.flatMap((option): ListItem[] => {
      if (option.kind === 'list') return option.content.value.map((item) => ({ ...item, maybe: item.maybe ?? value }));
      return isNothing(option) ? [] : [{ value: option, many: true }];
    });
    this.note(value.causes, path);
    return this.list(
      { kind: 'list', content: { value: items, born: 0 }, at: value.at, causes: [] },
      shape,
      path,
      isModel,
    );
  }

  /** Undefined when it is unread, or nothing. */
  write(value: CodeValue, shape: FieldShape, path: Path, isModel: boolean): Json | undefined {
    if (isNothing(value) && typeof path.at(-1) === 'string') return undefined;
    if (this.valuesLeft-- < 0 || this.charactersLeft < 0 || path.length > MAX_DEPTH || this.within.has(value)) {
      return this.leaveUnread(tooMuch(value.at), path);
    }
    if (value.kind === 'scalar') return this.scalar(value, shape, path);
    if (value.kind === 'object' && value.constant)
      return this.leaveUnread(unknown(describe(value.constant), value.at), path);
    // An SDK's scheme stands once for itself, and once more inside its wrapper.
    if (shape !== 'scheme' && shape !== 'flows') this.within.add(value);
    const json =
      value.kind === 'list'
        ? this.list(value, shape, path, isModel)
        : value.kind === 'object'
          ? this.object([value], shape, path, isModel)
          : value.kind === 'unknown'
            ? this.either(value, shape, path, isModel)
            : this.leaveUnread(
                unknown(value.kind === 'class' ? `the schema of ${value.form.name}` : value.kind, value.at),
                path,
              );
    this.within.delete(value);
    return json;
  }
}

/** Several objects are the forms that one card may take. */
export function writeCard(forms: [ObjectValue, ...ObjectValue[]]): WrittenCard {
  const [card] = forms;
  const writer = new CardWriter(card);
  const value: CodeValue = forms.length > 1 ? { ...unknown('the caller', card.at), options: forms } : card;
  const document = (writer.write(value, 'card', [], false) ?? {}) as JsonObject;
  return { document, origins: writer.origins, unread: writer.unread, causes: writer.causes };
}
