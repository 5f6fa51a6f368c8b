// What the two HTTP bindings share: one exchange, and the replies that belong to neither.
import { parseJson } from '../../../core/card/parse.js';
import { shownUrl } from '../../../io/http/address.js';
import { isEventStream, readEvents } from '../../../io/http/events.js';
import { statusText } from '../../../io/http/get.js';
import { MAX_REDIRECTS, REDIRECTS, readText, send, USER_AGENT } from '../../../io/http/send.js';
import { GuardError } from '../../../util/errors.js';
import type { Json } from '../../../util/json.js';
import { readUrl } from '../../../util/url.js';
import { heard, meaningOf } from './meaning.js';
import type { AgentCaller, Answer, Operation, WireRoute } from './types.js';

/** A whole body, or one event of a stream. */
export interface Payload {
  status: number;
  text: string;
  json?: Json;
  streamed: boolean;
}

export interface Exchange {
  url: URL;
  /** With a body it is a POST. */
  body?: Json;
  headers?: Record<string, string>;
  read(payload: Payload): Answer;
}

/** The headers by which a client names its version and extensions, which gRPC has too. */
export function protocolHeaders({ generation, version, extensions }: WireRoute): Record<string, string> {
  const current = generation === '1.0';
  return {
    ...(current && { 'a2a-version': version }),
    ...(extensions.length > 0 && { [current ? 'a2a-extensions' : 'x-a2a-extensions']: extensions.join(',') }),
  };
}

/** Adds the user's headers, except `A2A-Version` and `Accept`, which each interface needs its own values for. */
export function withUsersHeaders(own: Record<string, string>, users: Record<string, string> = {}): typeof own {
  const { 'a2a-version': _forTheCard, accept: _alsoForTheCard, ...rest } = users;
  return { 'user-agent': USER_AGENT, ...own, ...rest };
}

export const a2aHeaders = (route: WireRoute, { kind }: Operation): Record<string, string> => ({
  ...protocolHeaders(route),
  ...((kind === 'subscribe' || kind === 'stream') && { accept: 'text/event-stream' }),
});

function payloadOf(status: number, text: string, streamed: boolean): Payload {
  const parsed = parseJson(text, 'the reply');
  return { status, text, json: 'value' in parsed ? parsed.value : undefined, streamed };
}

export async function* exchange(
  { url: start, body, headers, read }: Exchange,
  caller: AgentCaller,
): AsyncGenerator<Answer> {
  const own = { accept: 'application/json', ...(body !== undefined && { 'content-type': 'application/json' }) };
  let url = start;
  for (let redirects = 0; redirects <= MAX_REDIRECTS; redirects++) {
    const users = caller.headersFor(url);
    if (!users) {
      const said = `redirects to another origin, ${heard(shownUrl(url), caller)}, which is not contacted`;
      return yield { meaning: 'elsewhere', said };
    }
    const reply = await send(url, {
      method: body === undefined ? 'GET' : 'POST',
      headers: withUsersHeaders({ ...own, ...headers }, users),
      body: JSON.stringify(body),
      signal: caller.deadline.signal,
      direct: caller.isDirect(url),
    });
    const { status, headers: { location } = {} } = reply;
    try {
      const target = REDIRECTS.has(status) && location !== undefined ? readUrl(location, url) : undefined;
      // Any other redirect would turn the POST into a GET.
      if (target && (body === undefined || status >= 307 || !caller.headersFor(target))) url = target;
      else if (isEventStream(reply)) {
        for await (const data of readEvents(reply.body)) yield read(payloadOf(status, data, true));
        return;
      } else {
        const answer = read(payloadOf(status, await readText(reply, 'a reply'), false));
        return yield Object.assign(answer, { unauthenticated: status === 401 });
      }
    } finally {
      reply.body.destroy();
    }
  }
  throw new GuardError(`it redirects more than ${MAX_REDIRECTS} times, perhaps in a loop`);
}

/** Payment Required, Request Timeout and Too Many Requests come from what stands in front of an agent. */
const FROM_A_GATEWAY = new Set([402, 408, 429]);

/** A reply that is not in the binding's form, such as a web server's error page. */
export function outsideBinding({ status, text }: Pick<Payload, 'status' | 'text'>, caller: AgentCaller): Answer {
  const isPage = text.trimStart().startsWith('<');
  const content = isPage ? ' with HTML' : text.trim() && ` with ${heard(text.trim(), caller)}`;
  const said = `answers ${statusText(status)}${content}`;
  if (meaningOf(undefined, isPage || status === 404 ? '' : text, status) === 'refused') {
    return { meaning: 'refused', said };
  }
  if (FROM_A_GATEWAY.has(status)) return { meaning: 'unclear', said };
  return { meaning: status < 300 || status === 404 || status === 405 ? 'foreign' : 'failed', said };
}
