import { PROBE_RULES } from '../../core/rules/deployment.js';
import { type Get, type Reply, statusText } from '../../io/http/get.js';
import { messageOf } from '../../util/errors.js';
import { quote } from '../../util/quote.js';
import type { Fault } from './findings.js';

/** Stands for any web page. It is only named in a header, and never contacted. */
const WEB_ORIGIN = 'https://agent-card-guard.invalid';

function contentType({ headers }: Reply): Fault | undefined {
  const type = headers['content-type'];
  if (/^application\/([\w.-]+\+)?json\s*(;|$)/i.test(type ?? '')) return undefined;
  return {
    rule: PROBE_RULES['content-type-not-json'],
    subject: 'Content-Type',
    message: type ? `The card is served as ${quote(type)}` : 'The card is served with no `Content-Type`',
    fix: 'Send `Content-Type: application/json`',
  };
}

function cacheControl({ headers }: Reply): Fault | undefined {
  const value = headers['cache-control'];
  if (/(^|,)\s*(max-age="?\d+"?|no-cache|no-store)\s*(,|$)/i.test(value ?? '')) return undefined;
  return {
    rule: PROBE_RULES['cache-control-missing'],
    subject: 'Cache-Control',
    message: `${value ? `${quote(`Cache-Control: ${value}`)} has no \`max-age\`` : 'There is no `Cache-Control`'}, so clients guess how long to keep the card`,
    fix: 'Send `Cache-Control: public, max-age=300`, or `no-cache` to have clients ask each time',
  };
}

/** `Origin` goes in a request of its own, since some servers refuse one that they do not know. */
async function cors(url: URL, reply: Reply, get: Get, origin: string): Promise<Fault | undefined> {
  const allowed = ({ headers }: Reply): string | undefined => headers['access-control-allow-origin'];
  if (allowed(reply) === '*') return undefined;
  const fault = (message: string): Fault => ({
    rule: PROBE_RULES['cors-not-allowed'],
    subject: 'Access-Control-Allow-Origin',
    message,
    fix: 'Send `Access-Control-Allow-Origin: *`, if clients in browsers should read the card',
  });
  const answer = await get(url, { origin }).catch(messageOf);
  if (typeof answer === 'string') return fault(`A request with an \`Origin\` failed. ${answer}`);
  if (answer.text === undefined) return fault(`A request with an \`Origin\` gets ${statusText(answer.status)}`);
  const value = allowed(answer);
  if (value === '*' || value === origin) return undefined;
  return fault(
    value
      ? `CORS allows only ${quote(value)}, so other web pages cannot read the card`
      : 'There is no `Access-Control-Allow-Origin`, so web pages cannot read the card',
  );
}

async function revalidation(url: URL, { headers: { etag } }: Reply, get: Get): Promise<Fault | undefined> {
  if (!etag) {
    return {
      rule: PROBE_RULES['etag-missing'],
      subject: 'ETag',
      message: 'There is no `ETag`, so clients cannot ask whether the card changed',
      fix: 'Send an `ETag` made from a hash of the card',
    };
  }
  const fault = (message: string, fix = 'Answer 304 when `If-None-Match` matches the `ETag`'): Fault => ({
    rule: PROBE_RULES['etag-not-honoured'],
    subject: 'ETag',
    message,
    fix,
  });
  const answer = await get(url, { 'if-none-match': etag }).catch(messageOf);
  if (typeof answer === 'string') return fault(`A conditional request failed. ${answer}`);
  if (answer.status === 304) return undefined;
  if (answer.text !== undefined && answer.headers.etag !== etag) {
    return fault('The `ETag` changes from one request to the next', 'Build and sign the card once, at start-up');
  }
  return fault(`A conditional request with the card's \`ETag\` gets ${statusText(answer.status)}, not 304`);
}

/** What is wrong with the headers that a card is served with. It makes up to two more requests. */
export async function headerFaults(url: URL, reply: Reply, get: Get, origin = WEB_ORIGIN): Promise<Fault[]> {
  const [corsFault, etagFault] = await Promise.all([cors(url, reply, get, origin), revalidation(url, reply, get)]);
  return [contentType(reply), corsFault, cacheControl(reply), etagFault].filter((fault) => fault !== undefined);
}
