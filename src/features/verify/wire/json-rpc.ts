import { statusText } from '../../../io/http/get.js';
import { isObject, type JsonObject } from '../../../util/json.js';
import { a2aHeaders, exchange, outsideBinding, type Payload } from './http.js';
import { heard, meaningOf, resultAnswer } from './meaning.js';
import { currentMessage, firstRpcMessage, legacyRpcMessage } from './message.js';
import type { AgentCaller, Answer, Operation, Wire, WireFormat, WireRoute } from './types.js';

const LEGACY_METHODS = {
  task: 'tasks/get',
  subscribe: 'tasks/resubscribe',
  push: 'tasks/pushNotificationConfig/get',
  'extended-card': 'agent/getAuthenticatedExtendedCard',
  send: 'message/send',
  stream: 'message/stream',
};

const METHODS: Record<WireFormat, Record<Operation['kind'], string>> = {
  '0.1': { ...LEGACY_METHODS, push: 'tasks/pushNotification/get', send: 'tasks/send', stream: 'tasks/sendSubscribe' },
  '0.2': LEGACY_METHODS,
  '0.3': LEGACY_METHODS,
  '1.0': {
    task: 'GetTask',
    subscribe: 'SubscribeToTask',
    push: 'GetTaskPushNotificationConfig',
    'extended-card': 'GetExtendedAgentCard',
    send: 'SendMessage',
    stream: 'SendStreamingMessage',
  },
};

function currentParams(operation: Operation): JsonObject {
  const { kind, id } = operation;
  if ('message' in operation) return currentMessage(id, operation.message);
  return kind === 'extended-card' ? {} : kind === 'push' ? { taskId: id, id } : { id };
}

function paramsOf({ generation, tenant }: WireRoute, operation: Operation): JsonObject | undefined {
  const { kind, id } = operation;
  if (generation === '1.0') return { ...(tenant && { tenant }), ...currentParams(operation) };
  if ('message' in operation) return (generation === '0.1' ? firstRpcMessage : legacyRpcMessage)(id, operation.message);
  if (kind === 'extended-card') return undefined;
  return kind === 'push' && generation === '0.3' ? { id, pushNotificationConfigId: id } : { id };
}

function readReply(payload: Payload, caller: AgentCaller): Answer {
  const { json, status, streamed } = payload;
  if (!isObject(json) || json.jsonrpc === undefined) return outsideBinding(payload, caller);
  const { error, result } = json;
  if (!isObject(error)) {
    if (result === undefined || status >= 300) return outsideBinding(payload, caller);
    return resultAnswer(result, streamed, caller);
  }
  const words = typeof error.message === 'string' ? error.message : '';
  const code = typeof error.code === 'number' ? ` ${error.code}` : '';
  return {
    meaning: meaningOf(error.code, words, status) ?? 'unclear',
    said: `answers ${status < 300 ? '' : `${statusText(status)} `}with the error${code}, ${heard(words, caller)}`,
    code: error.code,
    words,
  };
}

/** In 0.2 the extended card is a plain document beside the endpoint. */
function extendedDocument({ url }: WireRoute, caller: AgentCaller): AsyncIterable<Answer> {
  const read = (payload: Payload): Answer =>
    payload.status === 200 && isObject(payload.json)
      ? { meaning: 'result', said: 'answers with other JSON', result: payload.json }
      : outsideBinding(payload, caller);
  const beside = new URL(url);
  beside.pathname = `${url.pathname.replace(/\/[^/]*\/?$/, '')}/agent/authenticatedExtendedCard`;
  return exchange({ url: beside, read }, caller);
}

export const jsonRpc: Wire = (route, operation, caller) => {
  if (operation.kind === 'extended-card' && route.generation === '0.2') return extendedDocument(route, caller);
  const params = paramsOf(route, operation);
  const body = { jsonrpc: '2.0', id: 1, method: METHODS[route.generation][operation.kind], ...(params && { params }) };
  const headers = a2aHeaders(route, operation);
  return exchange({ url: route.url, body, headers, read: (payload) => readReply(payload, caller) }, caller);
};
