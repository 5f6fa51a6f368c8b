// Agents that a repository calls, on loopback.
import { once } from 'node:events';
import { createServer } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';

export const LOCK = '.github/agent-card-guard.lock.json';

const servers = [];

export const closeUpstreams = () => Promise.all(servers.splice(0).map((upstream) => upstream.close()));

/**
 * Serves `card` under the current well-known name, below any path. Set `card` to change it, or `answer` to a request
 * handler that takes its place. `mostAtOnce` counts the requests that were open together.
 */
export async function serveUpstream(card, { delayMs = 0 } = {}) {
  let open = 0;
  const server = createServer(async (request, response) => {
    upstream.requests.push({ url: request.url, headers: request.headers });
    upstream.mostAtOnce = Math.max(upstream.mostAtOnce, ++open);
    await sleep(delayMs);
    open--;
    if (upstream.answer) upstream.answer(request, response);
    else if (request.url.split('?')[0].endsWith('/.well-known/agent-card.json'))
      response.end(JSON.stringify(upstream.card));
    else response.writeHead(404).end();
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const upstream = {
    url: `http://127.0.0.1:${server.address().port}`,
    card,
    answer: undefined,
    requests: [],
    mostAtOnce: 0,
    close() {
      server.closeAllConnections();
      return new Promise((resolve) => server.close(resolve));
    },
  };
  servers.push(upstream);
  return upstream;
}

/** A lock file's content, with each upstream pinned as it is now. */
export const lockOf = (...pins) => ({
  lockVersion: 1,
  pins: pins.map(({ url, card, skills, range }) => ({ url, skills, range, card })),
});
