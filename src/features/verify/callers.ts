import type { Conceal } from '../../io/http/conceal.js';
import { deadlineIn } from '../../io/http/get.js';
import { isOwnMachine } from '../probe/reach.js';
import type { Origins } from './targets.js';
import type { AgentCaller } from './wire/types.js';

/** Whom we may contact, and with what. */
export interface Access extends Origins {
  headers: Record<string, string>;
  conceal: Conceal;
}

/** Sends the user's headers to the home origin alone. Its deadline runs from this call. */
export const callerFor = ({ home, allowed, started, headers, conceal }: Access, seconds: number): AgentCaller => ({
  deadline: deadlineIn(seconds),
  headersFor: ({ origin }) => (origin === home.origin ? headers : allowed.find((url) => url.origin === origin) && {}),
  isDirect: (url) => started && isOwnMachine(url),
  conceal,
});

export const anonymous = (caller: AgentCaller): AgentCaller => ({
  ...caller,
  headersFor: (url) => caller.headersFor(url) && {},
});

export const hasHeadersFor = (caller: AgentCaller, url: URL): boolean =>
  Object.keys(caller.headersFor(url) ?? {}).length > 0;
