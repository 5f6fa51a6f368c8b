// A capability list is no A2A agent: a capability is called by one POST, and the reply's body is its output.
import { statusText } from '../../../io/http/get.js';
import { GuardError } from '../../../util/errors.js';
import { readUrl } from '../../../util/url.js';
import { exchange, outsideBinding, type Payload } from '../wire/http.js';
import { firstOf, settled } from '../wire/index.js';
import type { AgentCaller, Answer } from '../wire/types.js';
import type { Delivery } from './converse.js';
import type { SkillRequest } from './schema.js';

/** By default `invoke` where the agent is mounted: beside `.well-known/`, or beside a card that is elsewhere. */
export function invokeUrl(card: URL, path = 'invoke'): URL {
  const mount = card.origin + card.pathname.replace(/(\.well-known\/)?[^/]*$/, '');
  const url = readUrl(path, mount);
  if (url?.origin !== card.origin) throw new GuardError("The invoke path must be a path on the agent's own origin");
  return url;
}

export async function invoke(
  url: URL,
  { skill, data, text = '' }: SkillRequest,
  caller: AgentCaller,
): Promise<Delivery> {
  const read = (payload: Payload): Answer =>
    payload.status < 300
      ? { meaning: 'result', said: `answers ${statusText(payload.status)}`, result: payload.json, words: payload.text }
      : outsideBinding(payload, caller);
  const body = { capability: skill, input: data === undefined ? text : data };
  const { meaning, said, result, words } = await firstOf(settled(exchange({ url, body, read }, caller), caller));
  if (meaning !== 'result') return { failure: said, refused: meaning === 'refused' };
  return { ending: said, output: result !== undefined ? [{ data: result }] : words ? [{ text: words }] : [] };
}
