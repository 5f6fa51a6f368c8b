// The HTTP+JSON binding.
import { statusText } from '../../../io/http/get.js';
import { isObject, type Json, type JsonObject } from '../../../util/json.js';
import { a2aHeaders, exchange, outsideBinding, type Payload } from './http.js';
import { heard, meaningOf, resultAnswer } from './meaning.js';
import { currentMessage, legacyRestMessage } from './message.js';
import type { AgentCaller, Answer, Operation, Wire, WireRoute } from './types.js';

function urlOf({ url, generation, tenant }: WireRoute, { kind, id }: Operation): URL {
  const current = generation === '1.0';
  const task = `tasks/${encodeURIComponent(id)}`;
  const path = {
    task,
    subscribe: `${task}:subscribe`,
    push: `${task}/pushNotificationConfigs/${id}`,
    'extended-card': current ? 'extendedAgentCard' : 'card',
    send: 'message:send',
    stream: 'message:stream',
  }[kind];
  const prefix = current ? tenant && `/${encodeURIComponent(tenant)}` : '/v1';
  const target = new URL(url);
  target.pathname = `${url.pathname.replace(/\/$/, '')}${prefix}/${path}`;
  return target;
}

const isRpcCode = (code: Json | undefined): boolean => typeof code === 'number' && code < 0;

function readError(json: JsonObject, payload: Payload, caller: AgentCaller): Answer {
  const { status, text } = payload;
  const error = isObject(json.error) ? json.error : json;
  const words =
    [error.message, error.detail, error.title, error.error].find((each) => typeof each === 'string') ?? text;
  const known = meaningOf(error.code, `${words} ${JSON.stringify([error.details, error.type])}`, status);
  const isOwn = error !== json || isRpcCode(error.code);
  const isOtherRoute = status === 404 || status === 405 || json.jsonrpc !== undefined;
  if (isOtherRoute && known !== 'no-task' && known !== 'off') return outsideBinding(payload, caller);
  if (!known && !isOwn && status >= 500 && status !== 501) return outsideBinding(payload, caller);
  return {
    meaning: known ?? (status === 501 ? 'off' : 'unclear'),
    said: `answers ${statusText(status)} with ${heard(words, caller)}`,
    words,
    form: isRpcCode(json.code) ? '0.3' : Array.isArray(error.details) ? '1.0' : undefined,
  };
}

function readReply(payload: Payload, caller: AgentCaller): Answer {
  const { json, status, streamed } = payload;
  if (!isObject(json)) return outsideBinding(payload, caller);
  // An error within a stream comes after a 200.
  if (status >= 300 || json.error || isRpcCode(json.code)) return readError(json, payload, caller);
  return resultAnswer(json, streamed, caller);
}

export const rest: Wire = (route, operation, caller) => {
  const spell = route.generation === '1.0' ? currentMessage : legacyRestMessage;
  const body = 'message' in operation ? spell(operation.id, operation.message) : undefined;
  const [url, headers] = [urlOf(route, operation), a2aHeaders(route, operation)];
  return exchange({ url, body, headers, read: (payload) => readReply(payload, caller) }, caller);
};
