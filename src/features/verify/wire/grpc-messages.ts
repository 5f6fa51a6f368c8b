// A2A's gRPC messages, by the field numbers of its a2a.proto in 1.0 and 0.3. Replies become the JSON of 1.0.
import type { Json, JsonObject } from '../../../util/json.js';
import { Decoded, encode, encodeStruct, encodeValue } from './protobuf.js';
import type { Operation, UserMessage, WireRoute } from './types.js';

const ROLE_USER = 1;
const STATES = 'unspecified submitted working completed failed canceled input-required rejected auth-required'.split(
  ' ',
);

function encodeMessage(id: string, { text, data, metadata }: UserMessage, current: boolean): Uint8Array {
  const dataPart = (value: Json): Uint8Array =>
    encode(current ? { 4: encodeValue(value) } : { 3: encode({ 1: encodeStruct(value) }) });
  const parts = [...(text === undefined ? [] : [encode({ 1: text })]), ...(data === undefined ? [] : [dataPart(data)])];
  return encode({ 1: id, 4: ROLE_USER, 5: parts, 6: encodeStruct(metadata) });
}

export function encodeRequest({ generation, tenant }: WireRoute, operation: Operation): Uint8Array {
  const { kind, id } = operation;
  const current = generation === '1.0';
  if ('message' in operation) {
    const message = encodeMessage(id, operation.message, current);
    const metadata = encodeStruct(operation.message.requestMetadata);
    const blocking = encode({ 4: 1 });
    return encode(current ? { 1: tenant, 2: message, 4: metadata } : { 1: message, 2: blocking, 3: metadata });
  }
  if (kind === 'extended-card') return encode(current ? { 1: tenant } : {});
  if (current) return encode({ 1: tenant, 2: id, 3: kind === 'push' ? id : undefined });
  return encode({ 1: kind === 'push' ? `tasks/${id}/pushNotificationConfigs/${id}` : `tasks/${id}` });
}

function partOf(part: Decoded, current: boolean): Json {
  const mediaType = current ? part.text(7) : (part.one(2)?.text(3) ?? '');
  if (part.bytes(1)) return { text: part.text(1), mediaType };
  if (!part.bytes(current ? 4 : 3)) return { mediaType };
  return { data: current ? part.value(4) : (part.one(3)?.struct(1) ?? {}), mediaType };
}

const describe = (card: Decoded): JsonObject => ({
  name: card.text(1),
  description: card.text(2),
  skills: card.all(12).map((skill) => ({ id: skill.text(1), description: skill.text(3) })),
});

/** Of a card, only its name, its description and its skills are read. */
export function decodeReply({ generation }: WireRoute, { kind }: Operation, bytes: Uint8Array): Json {
  const current = generation === '1.0';
  const parts = (holder: Decoded | undefined, field: number): Json =>
    holder?.all(field).map((part) => partOf(part, current)) ?? [];
  const artifact = (each: Decoded): Json => ({ artifactId: each.text(1), parts: parts(each, current ? 4 : 5) });
  const status = (each: Decoded | undefined): Json => ({
    state: STATES[each?.number(1) ?? 0] ?? 'unknown',
    message: { parts: parts(each?.one(2), 5) },
  });
  const task = (each: Decoded): Json => ({
    id: each.text(1),
    status: status(each.one(3)),
    artifacts: each.all(4).map(artifact),
  });

  const reply = new Decoded(bytes);
  if (kind === 'extended-card') return describe(reply);
  if (kind === 'task') return task(reply);
  if (kind === 'push') return {};
  const [whole, message, update, addition] = [1, 2, 3, 4].map(reply.one);
  const added = addition?.one(3);
  if (whole) return task(whole);
  if (message) return { parts: parts(message, 5) };
  if (update) return { taskId: update.text(1), status: status(update.one(3)) };
  return added ? { artifact: artifact(added), append: addition?.number(4) === 1 } : {};
}
