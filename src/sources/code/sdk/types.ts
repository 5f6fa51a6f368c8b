// Making the SDKs' objects: constructors, builders, parsers and helper functions.

import { SDK_DEFAULT } from '../../../core/unread/parts.js';
import { listOf } from '../evaluate/lists.js';
import { makeObject, openObject, setField, spreadInto } from '../evaluate/objects.js';
import type { Evaluation } from '../evaluate/run.js';
import { derived, lastSegment, scalar, stringIn, unknown } from '../evaluate/unknown.js';
import type { CallArguments, CodeValue, ObjectValue, UnknownValue } from '../evaluate/values.js';
import { parseData } from '../library/files.js';
import type { Site } from '../syntax/source-file.js';
import { isListField, jsonKeyOf } from './fields.js';
import { positionalFields } from './positional.js';

const SDK_TYPE =
  /^(?:Agent(?:Card|Skill|Capabilities|Provider|Interface|Extension|Authentication|CardSignature)|(?:\w+)?SecurityScheme|\w*OAuthFlows?|SecurityRequirement|Security|StringList)$/;

/** Dataclasses, typed dictionaries and models that are made without validation. */
const KEEPS_LISTS = /^(?:python_a2a|fasta2a)\.|\.model_construct$/;

export const PARSES_MODEL =
  /^(?:model_validate(?:_json)?|parse_obj|parse_raw|from_dict|from_json|fromJSON|fromPartial|create|parse)$/;

/** The name of the SDK type that a dotted name ends in. */
export function sdkTypeOf(name: string): string | undefined {
  const last = lastSegment(name).replace(/^A2A(?=Agent)/, '');
  // FastAPI has a `Security` of its own, and FastA2A calls a skill `Skill`.
  if (last === 'Security' || last === 'Skill') return /a2a/i.test(name) ? last : undefined;
  return SDK_TYPE.test(last) ? last : undefined;
}

function make(
  run: Evaluation,
  type: string,
  callee: UnknownValue,
  at: Site,
  traits: Partial<ObjectValue> = {},
): ObjectValue {
  const object = makeObject(run, at, { type, external: callee.external, causes: [...callee.causes], ...traits });
  if (type === 'AgentCard') run.demands.push(...callee.causes);
  return object;
}

/** Python's models copy the lists that they are given. A later change to the first list leaves the copy open. */
function copyLists(run: Evaluation, object: ObjectValue): ObjectValue {
  if (object.at.file.language !== 'python' || KEEPS_LISTS.test(object.external ?? '')) return object;
  for (const [key, { value: list }] of object.fields) {
    if (list?.kind !== 'list') continue;
    const content = { ...list.content, born: run.heap.tick() };
    setField(run, object, key, { ...list, content, sources: [...(list.sources ?? []), [list, content.value]] });
  }
  return object;
}

function construct(run: Evaluation, type: string, callee: UnknownValue, args: CallArguments, at: Site): ObjectValue {
  const object = make(run, type, callee, at, { original: args.spread });
  const [first] = args.values;
  if (args.more) openObject(run, object, args.more);
  const names = positionalFields(type, args.values, at);
  if (names)
    for (const [position, value] of args.values.entries()) setField(run, object, names[position] ?? 'root', value);
  else if (first?.kind === 'object' && args.values.length === 1)
    spreadInto(run, Object.assign(object, { original: first }), first);
  else if (first) openObject(run, object, derived(type, at, args.values));
  for (const [key, value] of args.named) setField(run, object, key, value);
  return copyLists(run, object);
}

function fromData(
  run: Evaluation,
  type: string,
  callee: UnknownValue,
  source: CodeValue | undefined,
  at: Site,
  isBuilder = false,
): ObjectValue {
  const data = (stringIn(source) !== undefined && parseData(run, source, at)) || source;
  const object = make(run, type, callee, at, { original: data?.kind === 'object' ? data : undefined, isBuilder });
  if (data) spreadInto(run, object, data.kind === 'scalar' ? derived('parse', at, [data]) : data);
  return copyLists(run, object);
}

/** Vertex AI's `create_agent_card`. */
function vertexCard(run: Evaluation, callee: UnknownValue, args: CallArguments, at: Site): ObjectValue {
  const given = args.named.get('agent_card');
  if (given) return fromData(run, 'AgentCard', callee, given, at);
  const card = make(run, 'AgentCard', callee, at);
  openObject(run, card, unknown(SDK_DEFAULT, at));
  for (const [position, key] of [
    'agent_name',
    'description',
    'skills',
    'default_input_modes',
    'default_output_modes',
  ].entries()) {
    const value = args.named.get(key) ?? (position < 2 ? args.values[position] : undefined);
    if (value) setField(run, card, key.replace('agent_', ''), value);
  }
  return copyLists(run, card);
}

export function callSdk(run: Evaluation, callee: UnknownValue, args: CallArguments, at: Site): CodeValue | undefined {
  const name = callee.external ?? '';
  const [first, second] = args.values;
  const type = sdkTypeOf(name);
  if (type) return construct(run, type, callee, args, at);
  const method = lastSegment(name);
  if (method === 'create_agent_card' && /^vertexai\./.test(name)) return vertexCard(run, callee, args, at);
  if (method === 'NewAgentInterface' && first && second) {
    const named = new Map([
      ['url', first],
      ['protocolBinding', second],
      ['protocolVersion', scalar('1.0', at)],
    ]);
    return construct(run, 'AgentInterface', callee, { values: [], named }, at);
  }
  const owner = sdkTypeOf(name.slice(0, -method.length - 1).replace(/Schema$/, ''));
  if (!owner) return undefined;
  if (/^(?:builder|Builder|newBuilder)$/.test(method)) return fromData(run, owner, callee, first, at, true);
  if (method === 'model_construct') return construct(run, owner, callee, args, at);
  return PARSES_MODEL.test(method) ? fromData(run, owner, callee, first, at) : undefined;
}

/** A Go struct or a C# object whose type is not the repository's. Undefined when it is better taken for a list or a call. */
export function makeExternalRecord(
  run: Evaluation,
  type: CodeValue | undefined,
  args: CallArguments,
  hasFields: boolean,
  at: Site,
): CodeValue | undefined {
  const callee = type?.kind === 'unknown' ? type : unknown('new', at);
  const name = callee.external ?? '';
  const known = sdkTypeOf(name);
  if (known) return construct(run, known, callee, args, at);
  if (type && run.factories.has(lastSegment(name))) run.demands.push(...callee.causes);
  if (!hasFields && (args.values.length > 0 || (type && at.file.language === 'csharp'))) return undefined;
  const object = make(run, lastSegment(name), callee, at);
  if (args.values.length > 0) openObject(run, object, derived('new', at, args.values));
  return object;
}

/** A field that an SDK's object has from the start, made when it is first used. */
export function emptyMember(run: Evaluation, object: ObjectValue, name: string, at: Site): CodeValue | undefined {
  const key = jsonKeyOf(name);
  const empty = { ...at, end: at.start };
  if (!sdkTypeOf(object.external ?? '') && object.type !== '')
    return at.file.language === 'go' && object.causes.length === 0 && /^Agent/.test(object.type ?? '')
      ? scalar(undefined, at)
      : undefined;
  if (/^default\w+Modes$/.test(key) && at.file.language === 'csharp') return undefined;
  const made = isListField(key)
    ? listOf(run, [], empty)
    : key === 'capabilities'
      ? makeObject(run, at, { type: 'AgentCapabilities' })
      : key === 'securitySchemes'
        ? makeObject(run, at)
        : undefined;
  if (!made)
    return /^(?:protocolVersion|preferredTransport)$/.test(key) ? unknown(SDK_DEFAULT, at) : scalar(undefined, at);
  // It was there all along, so it is no change that a condition could undo.
  (made.kind === 'list' ? made.content : made.rest).born = object.rest.born;
  object.fields.set(key, { value: made, born: object.rest.born, isField: true });
  made.isImplied = true;
  return made;
}
