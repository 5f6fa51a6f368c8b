// A served card as a snapshot holds it, with nothing in it that changes from one start to the next.

import type { Card } from '../../../core/card/model.js';
import { readCard } from '../../../core/card/read/card.js';
import { ORIGIN } from '../../../core/card/template.js';
import { portOf } from '../../../io/http/address.js';
import { type Json, type JsonObject, type Path, valueAt } from '../../../util/json.js';
import { readUrl } from '../../../util/url.js';
import { isOwnMachine, urlOfEndpoint } from '../../probe/reach.js';

const PORT = '${PORT}';
const GRPC_ADDRESS = 'localhost:${GRPC_PORT}';

export const hasLocalVariable = (address: string): boolean =>
  [ORIGIN, GRPC_ADDRESS, PORT].some((variable) => address.includes(variable));

const HTTP_ORIGIN = /https?:\/\/(?:\[[\da-f:]+\]|[\w.-]+)(?::\d+)?/gi;

/** Where the agent ran for this test. `hasOwnPort` when we chose the port, so that only the agent can have it. */
export interface LocalOrigin {
  url: URL;
  hasOwnPort: boolean;
}

export const rereadCard = (root: JsonObject, { schemaContext, fromCode }: Card): Card => ({
  ...readCard(root, { fromCode }),
  schemaContext: { ...schemaContext, root },
});

export function setAt(document: JsonObject, path: Path, value: Json): void {
  Object.assign(valueAt(document, path.slice(0, -1)) ?? {}, { [String(path.at(-1))]: value });
}

/** Signatures are left out: they cover the address, and most differ on each start. */
export function snapshotOf(served: Card, local: LocalOrigin | undefined): Card {
  const { signatures: _, ...document } = structuredClone(served.document);
  if (!local) return rereadCard(document, served);
  for (const endpoint of served.endpoints) {
    const url = endpoint.binding === 'GRPC' && urlOfEndpoint(endpoint);
    const isLocal = url && (isOwnMachine(url) || url.hostname === local.url.hostname);
    if (isLocal && typeof valueAt(document, endpoint.path) === 'string') setAt(document, endpoint.path, GRPC_ADDRESS);
  }
  const isStarted = (url: URL | undefined): boolean =>
    url !== undefined &&
    portOf(url) === portOf(local.url) &&
    (local.hasOwnPort || isOwnMachine(url) || url.hostname === local.url.hostname);
  const text = JSON.stringify(document).replace(HTTP_ORIGIN, (found) => (isStarted(readUrl(found)) ? ORIGIN : found));
  // What is left has another scheme, as a WebSocket's address does.
  const localPort = new RegExp(
    String.raw`(?<=(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1?\]):)${portOf(local.url)}\b`,
    'g',
  );
  return rereadCard(JSON.parse(text.replace(localPort, () => PORT)) as JsonObject, served);
}
