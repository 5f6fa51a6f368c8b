// The lock file is committed, so a pin's URL keeps only what is known to be no secret.
import { findSecrets } from '../../core/card/secrets.js';
import { readUrl } from '../../util/url.js';

/** Query parameters that choose an agent or a version. Any other may be a credential. */
const SELECTOR = /^(?:(?:agent|assistant|project|tenant)(?:[_-]?(?:id|name))?|(?:api[_-]?)?version|v|format|ref)$/i;

/** One spelling for each address: with no login, fragment, final slash or query but its selectors. */
export function pinUrl({ origin, pathname, searchParams }: URL): string {
  const query = new URLSearchParams([...searchParams].filter(([name]) => SELECTOR.test(name))).toString();
  return origin + pathname.replace(/(?<!\/)\/+$/, '') + (query && `?${query}`);
}

/** Whether `pinUrl` leaves out something that the server is sent. */
export const hasPrivateParts = ({ username, password, searchParams }: URL): boolean =>
  Boolean(username || password) || [...searchParams.keys()].some((name) => !SELECTOR.test(name));

export const holdsToken = (url: string): boolean => findSecrets(url).length > 0;

export function isPinnable(text: string): boolean {
  const url = readUrl(text);
  return (url?.protocol === 'http:' || url?.protocol === 'https:') && !hasPrivateParts(url) && !holdsToken(text);
}
