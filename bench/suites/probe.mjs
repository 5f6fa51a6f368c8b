import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { generateAgentCardSignature } from '@a2a-js/sdk';
import { exportJWK, generateKeyPair } from 'jose';
import { bareNode, CLI, medians, node, printRatio } from '../measure.mjs';

const SIZES = [10, 1000, 10_000];

const cardOf = (skills) => ({
  name: 'warehouse',
  description: 'Answers questions about stock',
  version: '1.0.0',
  supportedInterfaces: [{ url: 'https://warehouse.internal/a2a', protocolBinding: 'JSONRPC', protocolVersion: '1.0' }],
  capabilities: { streaming: true },
  defaultInputModes: ['text/plain'],
  defaultOutputModes: ['text/plain'],
  skills: Array.from({ length: skills }, (_, n) => ({
    id: `count-${n}`,
    name: `Count ${n}`,
    description: `Counts the part${n} boxes on shelf${n} in aisle${n}`,
    tags: [`aisle${n}`],
  })),
});

export default async function probe() {
  const cwd = mkdtempSync(join(tmpdir(), 'probe-bench-'));
  const { privateKey, publicKey } = await generateKeyPair('ES256');
  const sign = generateAgentCardSignature(privateKey, { alg: 'ES256', kid: 'main', typ: 'JOSE' });
  writeFileSync(join(cwd, 'keys.json'), JSON.stringify({ keys: [{ ...(await exportJWK(publicKey)), kid: 'main' }] }));
  const bodies = {};
  for (const size of SIZES) {
    writeFileSync(join(cwd, `${size}.json`), JSON.stringify(cardOf(size)));
    bodies[size] = JSON.stringify(await sign(cardOf(size)));
  }
  const server = createServer(({ url, headers }, response) => {
    response.writeHead(headers['if-none-match'] ? 304 : 200, { 'content-type': 'application/json', etag: '"1"' });
    response.end(bodies[url.split('/')[1]]);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  const origin = `http://127.0.0.1:${server.address().port}`;
  const full = (size) => () =>
    node([CLI, 'probe', `${origin}/${size}`, '--card', `${size}.json`, '--jwks', 'keys.json'], { cwd });

  try {
    const times = await medians({
      bare: bareNode,
      fetch: () => node(['-e', `fetch('${origin}/10').then((response) => response.json())`]),
      plain: () => node([CLI, 'probe', `${origin}/10`], { cwd }),
      ...Object.fromEntries(SIZES.map((size) => [size, full(size)])),
    });
    printRatio('probe of a typical card / node -e 0', times.plain, times.bare);
    printRatio('probe of a typical card / one bare fetch() of it', times.plain, times.fetch);
    printRatio('probe --card --jwks / node -e 0', times[10], times.bare);
    printRatio('probe --card --jwks, 10,000 skills / 1,000', times[10_000], times[1000], { atMost: 12 });
  } finally {
    server.close();
    rmSync(cwd, { recursive: true });
  }
}
