// The cards in ../shared/signed, which Python's SDK signed, must verify, and must not once they are altered.
import { once } from 'node:events';
import { readdirSync, readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { CLI, node } from '../../bench/measure.mjs';
import { conclude } from '../shared-cards.mjs';

const FOLDER = '../shared/signed';

let served;
const server = createServer((_request, response) => response.setHeader('content-type', 'application/json').end(served));
await once(server.listen(0, '127.0.0.1'), 'listening');
const probe = [CLI, 'probe', `http://127.0.0.1:${server.address().port}`, '--jwks', `${FOLDER}/jwks.json`];

const results = [];
for (const name of readdirSync(FOLDER).filter((file) => file.endsWith('.json') && file !== 'jwks.json')) {
  const text = readFileSync(`${FOLDER}/${name}`, 'utf8');
  for (const [card, status, expected] of [
    [text, 0, 'The signature verifies'],
    [text.replace('"1.0.0"', '"1.0.1"'), 1, 'signature-invalid'],
  ]) {
    served = card;
    const { stdout } = await node(probe, { status }).catch(() => ({ stdout: '' }));
    results.push(!stdout.includes(expected) && `${name}: expected exit status ${status} and "${expected}"`);
  }
}
server.close();
conclude(results);
