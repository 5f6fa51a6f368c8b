// A user's message in JSON, as each generation and binding spells it.
import { compact, type Json, type JsonObject } from '../../../util/json.js';
import type { UserMessage } from './types.js';

type Spelling = (id: string, message: UserMessage) => JsonObject;

const defined = (object: Record<string, Json | undefined>): JsonObject => compact(object) as JsonObject;

function partsOf({ text, data }: UserMessage, spell: (kind: 'text' | 'data', value: Json) => Json): Json[] {
  return [...(text === undefined ? [] : [spell('text', text)]), ...(data === undefined ? [] : [spell('data', data)])];
}

const request = ({ metadata, requestMetadata }: UserMessage, message: JsonObject, more?: JsonObject): JsonObject =>
  defined({ message: defined({ ...message, metadata }), metadata: requestMetadata, ...more });

/** 1.0 waits for the task by default. */
const BLOCKING = { configuration: { blocking: true, acceptedOutputModes: [] } };

export const currentMessage: Spelling = (messageId, message) =>
  request(message, { messageId, role: 'ROLE_USER', parts: partsOf(message, (kind, value) => ({ [kind]: value })) });

export const legacyRpcMessage: Spelling = (messageId, message) => {
  const parts = partsOf(message, (kind, value) => ({ kind, [kind]: value }));
  return request(message, { kind: 'message', messageId, role: 'user', parts }, BLOCKING);
};

export const legacyRestMessage: Spelling = (messageId, message) => {
  const content = partsOf(message, (kind, value) => ({ [kind]: kind === 'data' ? { data: value } : value }));
  return request(message, { messageId, role: 'ROLE_USER', content }, BLOCKING);
};

/** In 0.1 the client names the task. */
export const firstRpcMessage: Spelling = (id, message) =>
  request(message, { role: 'user', parts: partsOf(message, (type, value) => ({ type, [type]: value })) }, { id });
