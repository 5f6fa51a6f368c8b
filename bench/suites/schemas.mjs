// `compareSchemas` beside jsoncompat, and how its cost grows.
import assert from 'node:assert/strict';
import { existsSync, readFileSync } from 'node:fs';
import { checkCard, compareSchemas } from '../../dist/library/index.js';
import { cardText, range, skill } from '../cards.mjs';
import { medians, printRatio } from '../measure.mjs';

const CORPUS = new URL('../../../shared/schema-pairs/', import.meta.url);
const PEER = import.meta.resolve('jsoncompat');
/** jsoncompat slows down as an instance ages, so it gets a new one this often. */
const PAIRS_PER_INSTANCE = 10;

const form = (size, maximumOf) => ({
  type: 'object',
  properties: Object.fromEntries(range(size, (at) => [`field${at}`, { type: 'integer', maximum: maximumOf(at) }])),
  required: ['field0'],
});
const oneChanged = (size) => ({ old: form(size, (at) => at + 10), new: form(size, (at) => at + (at === 3 ? 5 : 10)) });
const allChanged = (size) => ({ old: form(size, (at) => at + 10), new: form(size, (at) => at + 5) });

const corpus = (name) =>
  readFileSync(new URL(`${name}.jsonl`, CORPUS), 'utf8')
    .trim()
    .split('\n')
    .map((line) => JSON.parse(line));

/** It refuses any `$schema` but that of 2020-12. */
const peerText = (schema) => JSON.stringify(schema, (key, value) => (key === '$schema' ? undefined : value));

/** The pairs that jsoncompat answers, as text, and its time on them. Its start-up and first call are not counted. */
async function askPeer(label, pairs, strict) {
  const module = new WebAssembly.Module(readFileSync(new URL('jsoncompat_wasm_bg.wasm', PEER)));
  const answered = [];
  let ms = 0;
  let peer;
  for (const [index, pair] of pairs.entries()) {
    if (index % PAIRS_PER_INSTANCE === 0) {
      peer = await import(`${PEER}?${encodeURIComponent(label)}${index}`);
      peer.initSync({ module });
      peer.check_compat('{"type":"string"}', '{"type":"string"}', 'serializer');
    }
    const [old, next] = [peerText(pair.old), peerText(pair.new)];
    const start = performance.now();
    try {
      if (strict) peer.check_compat(next, old, 'serializer');
      else peer.check_compat(old, next, 'deserializer');
    } catch {
      continue;
    }
    ms += performance.now() - start;
    answered.push([old, next]);
  }
  return { answered, ms };
}

async function race(label, pairs, strict) {
  const { answered, ms } = await askPeer(label, pairs, strict);
  assert(answered.length > pairs.length / 2, 'jsoncompat refused most of the pairs');
  const start = performance.now();
  for (const [old, next] of answered) compareSchemas(JSON.parse(old), JSON.parse(next), { direction: 'input', strict });
  printRatio(`jsoncompat / ours: ${answered.length} ${label}`, ms, performance.now() - start, { atLeast: 2 });
}

/** The small task runs ten times a round, so that both are as likely to meet a pause. */
async function growth(label, make) {
  const [small, large] = [100, 1000].map(make);
  const ms = await medians({ small: () => range(10, small), large });
  printRatio(label, ms.large, ms.small / 10, { atMost: 12 });
}

function comparing({ old, new: next }) {
  return () => assert.equal(compareSchemas(old, next, { direction: 'input' }).verdict, 'breaking');
}

function checking(count) {
  const [base, head] = [1000, 500].map((maximum) =>
    cardText({ skills: range(count, (at) => skill(`task${at}`, { inputSchema: form(5, (n) => (n ? at : maximum)) })) }),
  );
  return () => assert.equal(checkCard({ base, head }).changes.length, count);
}

export default async function run() {
  await race(
    'forms of 5 to 54 properties',
    range(50, (at) => oneChanged(at + 5)),
    false,
  );
  if (existsSync(CORPUS)) {
    await race('strict pairs', corpus('strict'), true);
    await race('tool pairs', corpus('tools'), false);
  } else console.log('  ../shared/schema-pairs is absent, so its pairs are not timed');
  await growth('1,000 properties / 100, one narrowed', (size) => comparing(oneChanged(size)));
  await growth('1,000 properties / 100, all narrowed', (size) => comparing(allChanged(size)));
  await growth('1,000 skills with a narrowed schema / 100', checking);
}
