import { callGrpc } from '../../../io/http/grpc.js';
import { decodeReply, encodeRequest } from './grpc-messages.js';
import { outsideBinding, protocolHeaders, withUsersHeaders } from './http.js';
import { heard, meaningOf, resultAnswer } from './meaning.js';
import type { Meaning, Operation, Wire, WireRoute } from './types.js';

const OK = 0;
const NOT_FOUND = 5;
const UNIMPLEMENTED = 12;
const PERMISSION_DENIED = 7;
const UNAUTHENTICATED = 16;

function methodOf({ generation }: WireRoute, { kind }: Operation): string {
  const current = generation === '1.0';
  const method = {
    task: 'GetTask',
    subscribe: current ? 'SubscribeToTask' : 'TaskSubscription',
    push: 'GetTaskPushNotificationConfig',
    'extended-card': current ? 'GetExtendedAgentCard' : 'GetAgentCard',
    send: 'SendMessage',
    stream: 'SendStreamingMessage',
  }[kind];
  return `/${current ? 'lf.' : ''}a2a.v1.A2AService/${method}`;
}

function meaningOfStatus(code: number, words: string): Meaning {
  if (code === PERMISSION_DENIED || code === UNAUTHENTICATED) return 'refused';
  if (code === NOT_FOUND) return 'no-task';
  const meaning = meaningOf(undefined, words) ?? (code === UNIMPLEMENTED ? 'no-method' : 'unclear');
  // gRPC has codes for a refusal, so an error that only speaks of credentials is a crash.
  return meaning === 'refused' ? 'unclear' : meaning;
}

export const grpc: Wire = async function* (route, operation, caller) {
  const url = new URL(methodOf(route, operation), route.url);
  const headers = withUsersHeaders(protocolHeaders(route), caller.headersFor(url));
  const options = { headers, signal: caller.deadline.signal, direct: caller.isDirect(url) };
  for await (const event of callGrpc(url, encodeRequest(route, operation), options)) {
    if ('httpStatus' in event) yield outsideBinding({ status: event.httpStatus, text: '' }, caller);
    else if ('message' in event) {
      const result = decodeReply(route, operation, event.message);
      yield resultAnswer(result, true, caller);
    } else if (event.code !== OK) {
      const { code, text, details } = event;
      // The details hold the reason, such as TASK_NOT_FOUND, as plain text.
      const meaning = meaningOfStatus(code, `${text} ${details.toString('latin1')}`);
      yield {
        meaning,
        said: `answers with gRPC status ${code}, ${heard(text, caller)}`,
        words: text,
        unauthenticated: code === UNAUTHENTICATED,
      };
    }
  }
};
